package spindrift.editor.job;

import java.nio.file.Path;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.Parts;
import spindrift.editor.control.Rows;
import spindrift.editor.document.Field;
import spindrift.editor.document.Scratch;
import spindrift.editor.storage.FileKind;
import spindrift.editor.workbench.Workbench;
import spindrift.presets.form.Decimals;
import spindrift.preview.export.Sequence;
import spindrift.preview.export.Take;

/** The window from which stills, frames and movies are exported. */
final class PictureWindow extends JobWindow {
    private final Workbench bench;
    private final Scratch<ExportSettings> settings;
    private final Label done = Parts.label("Taken from the viewport's camera, layer and quality.", "hint");

    PictureWindow(Workbench bench, Scratch<ExportSettings> settings) {
        super("export");
        this.bench = bench;
        this.settings = settings;
        Field<Double> from = Field.of(settings, ExportSettings.FROM);
        bench.viewport().frame().getValue().ifPresent(frame -> from.apply("", Decimals.round(frame.time(), 2)));
        done.setId("exported");
        HBox buttons = Parts.bar(
                Parts.button("export-still", Feather.IMAGE, "Still…", "One PNG", () -> film(FileKind.PNG, false)),
                Parts.button(
                        "export-frames",
                        Feather.LAYERS,
                        "Frames…",
                        "Numbered PNG files",
                        () -> film(FileKind.PNG, true)),
                Parts.button(
                        "export-movie",
                        Feather.FILM,
                        "MP4…",
                        "A movie; it needs ffmpeg on the PATH",
                        () -> film(FileKind.MOVIE, true)));
        buttons.disableProperty().bind(bench.scenery().busy());
        getChildren().addAll(Rows.of(settings), buttons, chore, done);
    }

    private void film(FileKind kind, boolean moving) {
        ExportSettings chosen = settings.get();
        int width = chosen.get(ExportSettings.WIDTH).intValue();
        int height = chosen.get(ExportSettings.HEIGHT).intValue();
        Take take = take(bench, chosen.get(ExportSettings.FROM), width, height);
        Sequence sequence =
                new Sequence(take, moving ? chosen.get(ExportSettings.SECONDS) : 0, chosen.get(ExportSettings.RATE));
        String name = "sea." + kind.extensions().get(0);
        bench.disk().chooseFileToSave(kind, bench.file(), name, file -> write(sequence, file));
    }

    private void write(Sequence sequence, Path file) {
        String count = sequence.frames() + (sequence.frames() == 1 ? " picture" : " frames");
        chore.start(progress -> {
            sequence.write(file, progress);
            return () -> done.setText("Wrote " + count + " as " + file.getFileName());
        });
    }
}
