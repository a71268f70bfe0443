package spindrift.editor.job;

import java.nio.file.Path;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.context.EditorContext;
import spindrift.editor.control.ParameterRows;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.ToolSettings;
import spindrift.editor.storage.FileFilter;
import spindrift.pipeline.pictures.FrameSequence;
import spindrift.pipeline.pictures.PictureRequest;
import spindrift.presets.form.Decimals;

/** The window from which stills, frames and movies are exported. */
final class PictureExportWindow extends JobWindow {
    private final EditorContext bench;
    private final ToolSettings<ExportSettings> settings;
    private final Label done = Widgets.label("Taken from the viewport's camera, layer and quality.", "hint");

    PictureExportWindow(EditorContext bench, ToolSettings<ExportSettings> settings) {
        super("export");
        this.bench = bench;
        this.settings = settings;
        ParameterBinding<Double> from = ParameterBinding.of(settings, ExportSettings.FROM);
        bench.viewport().frame().getValue().ifPresent(frame -> from.apply("", Decimals.round(frame.time(), 2)));
        done.setId("exported");
        HBox buttons = Widgets.bar(
                Widgets.button("export-still", Feather.IMAGE, "Still…", "One PNG", () -> film(FileFilter.PNG, false)),
                Widgets.button(
                        "export-frames",
                        Feather.LAYERS,
                        "Frames…",
                        "Numbered PNG files",
                        () -> film(FileFilter.PNG, true)),
                Widgets.button(
                        "export-movie",
                        Feather.FILM,
                        "MP4…",
                        "A movie; it needs ffmpeg on the PATH",
                        () -> film(FileFilter.MOVIE, true)));
        buttons.disableProperty().bind(bench.assets().busy());
        getChildren().addAll(ParameterRows.of(settings), buttons, chore, done);
    }

    private void film(FileFilter kind, boolean moving) {
        ExportSettings chosen = settings.get();
        int width = chosen.get(ExportSettings.WIDTH).intValue();
        int height = chosen.get(ExportSettings.HEIGHT).intValue();
        PictureRequest take = take(bench, chosen.get(ExportSettings.FROM), width, height);
        FrameSequence sequence = new FrameSequence(
                take, moving ? chosen.get(ExportSettings.SECONDS) : 0, chosen.get(ExportSettings.RATE));
        String name = "sea." + kind.extensions().get(0);
        bench.disk().chooseFileToSave(kind, bench.file(), name, file -> write(sequence, file));
    }

    private void write(FrameSequence sequence, Path file) {
        String count = sequence.frames() + (sequence.frames() == 1 ? " picture" : " frames");
        chore.start(progress -> {
            sequence.write(file, progress);
            return () -> done.setText("Wrote " + count + " as " + file.getFileName());
        });
    }
}
