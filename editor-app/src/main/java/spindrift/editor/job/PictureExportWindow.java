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
import spindrift.pipeline.pictures.PictureFormat;
import spindrift.pipeline.pictures.PictureRequest;
import spindrift.presets.form.Decimals;

/** The window that exports stills, frame sequences and movies. */
final class PictureExportWindow extends JobWindow {
    private final EditorContext context;
    private final ToolSettings<PictureExportSettings> settings;
    private final Label status = Widgets.label("Uses the viewport's camera, layer and quality.", "hint");

    PictureExportWindow(EditorContext context, ToolSettings<PictureExportSettings> settings) {
        super("export");
        this.context = context;
        this.settings = settings;
        ParameterBinding<Double> from = ParameterBinding.of(settings, PictureExportSettings.FROM);
        context.viewport().frame().getValue().ifPresent(frame -> from.apply("", Decimals.round(frame.time(), 2)));
        status.setId("exported");
        HBox buttons = Widgets.bar(
                Widgets.button(
                        "export-still", Feather.IMAGE, "Still…", "One picture", () -> export(pictureFilter(), false)),
                Widgets.button(
                        "export-frames",
                        Feather.LAYERS,
                        "Frames…",
                        "Numbered pictures",
                        () -> export(pictureFilter(), true)),
                Widgets.button(
                        "export-movie",
                        Feather.FILM,
                        "MP4…",
                        "A movie with sound; it needs ffmpeg on the PATH",
                        () -> export(FileFilter.MOVIE, true)));
        buttons.disableProperty().bind(context.assets().loading());
        getChildren().addAll(ParameterRows.of(settings), buttons, task, status);
    }

    private FileFilter pictureFilter() {
        return settings.get().get(PictureExportSettings.FORMAT) == PictureFormat.EXR ? FileFilter.EXR : FileFilter.PNG;
    }

    private void export(FileFilter filter, boolean animated) {
        PictureExportSettings chosen = settings.get();
        int width = chosen.get(PictureExportSettings.WIDTH).intValue();
        int height = chosen.get(PictureExportSettings.HEIGHT).intValue();
        PictureRequest request = pictureRequest(context, chosen.get(PictureExportSettings.FROM), width, height);
        FrameSequence sequence = new FrameSequence(
                request,
                animated ? chosen.get(PictureExportSettings.SECONDS) : 0,
                chosen.get(PictureExportSettings.RATE));
        String name = "sea." + filter.extensions().get(0);
        context.fileTasks().chooseFileToSave(filter, context.file(), name, file -> write(sequence, file));
    }

    private void write(FrameSequence sequence, Path file) {
        String count = sequence.frames() + (sequence.frames() == 1 ? " picture" : " frames");
        task.start(progress -> {
            sequence.write(file, progress);
            return () -> status.setText("Wrote " + count + " as " + file.getFileName());
        });
    }
}
