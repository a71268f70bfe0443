package spindrift.editor.window;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spindrift.editor.background.UncaughtErrors;
import spindrift.editor.control.Tooltips;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ComputedValue;
import spindrift.editor.document.Document;
import spindrift.editor.document.Inputs;
import spindrift.editor.job.LiveLink;
import spindrift.editor.job.LiveLinkStatus;
import spindrift.editor.storage.UserFolders;
import spindrift.presets.form.EnumType;
import spindrift.renderer.preview.FrameInfo;

/** Shows the frame rate, background errors, the live link, and whether the preset is saved. */
final class StatusBar extends HBox {
    private static final double UPDATE_INTERVAL_SECONDS = 1;

    private final Label frameRate = new Label();
    private final Label device = new Label();
    private long countedSince = System.nanoTime();
    private int frames;

    StatusBar(
            Document document,
            ObservableValue<Optional<FrameInfo>> frame,
            ObservableValue<Boolean> loading,
            LiveLink liveLink,
            UncaughtErrors errors) {
        setId("status");
        Label saved = new Label();
        saved.setId("saved");
        saved.textProperty().bind(ComputedValue.of(in -> savedText(document, in)));
        document.dirty().subscribe(dirty -> saved.pseudoClassStateChanged(PseudoClass.getPseudoClass("dirty"), dirty));
        frameRate.setId("frame-rate");
        frame.subscribe(shown -> shown.ifPresentOrElse(this::countFrame, () -> frameRate.setText("No picture")));
        Label busy = new Label("Loading…");
        busy.visibleProperty().bind(loading);
        Stream.of(busy, saved).forEach(label -> label.setMinWidth(USE_PREF_SIZE));
        getChildren().addAll(frameRate, device, busy, errorNotice(errors), linkState(liveLink), saved);
    }

    private static Node linkState(LiveLink link) {
        Label label = new Label("", new FontIcon(Feather.LINK));
        label.setId("live-link");
        label.textProperty().bind(link.status().map(LiveLinkStatus::text));
        Tooltips.install(
                label,
                ComputedValue.of(in -> in.get(link.status()).text()
                        + in.get(link.folder())
                                .map(folder -> "\n\nThe project is " + folder)
                                .orElse("")));
        link.status().subscribe(status -> {
            for (LiveLinkStatus.State state : LiveLinkStatus.State.values()) {
                label.pseudoClassStateChanged(PseudoClass.getPseudoClass(EnumType.id(state)), state == status.state());
            }
        });
        Widgets.showWhile(label, link.status().map(status -> !status.text().isEmpty()));
        return label;
    }

    /** Fills the free space, and truncates a long message so that the other labels stay whole. */
    private static Node errorNotice(UncaughtErrors errors) {
        Label text = new Label();
        text.setGraphic(new FontIcon(Feather.ALERT_OCTAGON));
        text.textProperty().bind(errors.message());
        Tooltips.install(
                text,
                errors.message()
                        .map(message -> message + "\n\nThe log is "
                                + UserFolders.current().log()));
        HBox notice = Widgets.bar(text, Widgets.button("dismiss-error", Feather.X, "", "Dismiss", errors::dismiss));
        notice.setId("status-error");
        notice.visibleProperty().bind(errors.message().map(message -> !message.isEmpty()));
        setHgrow(notice, Priority.ALWAYS);
        return notice;
    }

    private static String savedText(Document document, Inputs in) {
        if (in.get(document.fileMissing())) {
            return "Unsaved: the file was deleted or moved";
        }
        if (in.get(document.dirty())) {
            return "Unsaved changes";
        }
        return in.get(document.file())
                .map(file -> "Saved in " + file.getFileName())
                .orElse("No changes");
    }

    private void countFrame(FrameInfo frame) {
        device.setText(frame.statistics().device());
        frames++;
        double seconds = (System.nanoTime() - countedSince) / 1e9;
        if (!frame.request().playback().playing()) {
            frameRate.setText(frame.finished() ? "Paused" : "Paused · refining");
        } else if (seconds < UPDATE_INTERVAL_SECONDS) {
            return;
        } else if (frames > 1) {
            frameRate.setText(String.format(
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
