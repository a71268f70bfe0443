package spindrift.editor.window;

import java.util.Locale;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.Document;
import spindrift.renderer.preview.FrameInfo;

/** The window's last line: how the preview is doing, and whether the work is saved. */
final class StatusBar extends HBox {
    private static final double SECONDS_BETWEEN_RATES = 1;

    private final Label pace = new Label();
    private final Label device = new Label();
    private long countedSince = System.nanoTime();
    private int frames;

    StatusBar(Document document, ObservableValue<Optional<FrameInfo>> frame, ObservableValue<Boolean> hydrostatics) {
        setId("status");
        Label saved = new Label();
        saved.setId("saved");
        saved.textProperty()
                .bind(Bindings.createStringBinding(() -> savedText(document), document.dirty(), document.file()));
        document.dirty().subscribe(dirty -> saved.pseudoClassStateChanged(PseudoClass.getPseudoClass("dirty"), dirty));
        pace.setId("pace");
        frame.subscribe(shown -> shown.ifPresentOrElse(this::count, () -> pace.setText("No picture")));
        Label busy = new Label("Loading…");
        busy.visibleProperty().bind(hydrostatics);
        getChildren().addAll(pace, device, busy, Widgets.spring(), saved);
    }

    private static String savedText(Document document) {
        if (document.dirty().getValue()) {
            return "Unsaved changes";
        }
        return document.file()
                .getValue()
                .map(file -> "Saved in " + file.getFileName())
                .orElse("No changes");
    }

    private void count(FrameInfo frame) {
        device.setText(frame.statistics().device());
        frames++;
        double seconds = (System.nanoTime() - countedSince) / 1e9;
        if (!frame.request().playback().playing()) {
            pace.setText(frame.finished() ? "Paused" : "Paused · sharpening");
        } else if (seconds < SECONDS_BETWEEN_RATES) {
            return;
        } else if (frames > 1) {
            pace.setText(String.format(
                    Locale.ROOT,
                    "%.0f fps · %.0f %% scale · %s",
                    frames / seconds,
                    100 * frame.statistics().scale(),
                    frame.statistics().quality()));
        }
        frames = 0;
        countedSince = System.nanoTime();
    }
}
