package spindrift.editor.window;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.background.ProgressTask;
import spindrift.editor.context.EditorContext;
import spindrift.editor.control.Widgets;
import spindrift.editor.storage.FileFilter;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.pipeline.photo.PhotoMarks;
import spindrift.pipeline.photo.PhotoMatch;
import spindrift.presets.Preset;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.Range;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.codecs.StbImageDecoder;
import spindrift.renderer.preview.FrameInfo;
import spindrift.simulation.io.image.ArgbImage;

/** Shows a reference photo beside the viewport. Clicking it picks a colour, and the preset's look can be matched to it. */
final class ReferencePanel extends VBox {
    /** A picked colour is the mean of the pixels within this radius, because photos are noisy. */
    private static final int PICK_RADIUS = 2;

    private static final String HINT =
            "Drag the line onto the horizon. If land is in view, drag a box around sky and open sea. A click colours the ramp's selected stop.";

    private final ImageView photo = new ImageView();
    private final BooleanProperty shown = new SimpleBooleanProperty();
    private final FileTaskQueue fileTasks;
    private final EditorContext context;
    private final HorizonLine horizon = new HorizonLine(photo);
    private final PhotoBox box = new PhotoBox(photo);
    private final ProgressTask task = new ProgressTask("match");
    private final Label hint = Widgets.label(HINT, "hint");
    private ArgbImage pixels = new ArgbImage(1, 1);

    ReferencePanel(EditorContext context, Consumer<Rgb> onPick) {
        this.context = context;
        fileTasks = context.fileTasks();
        setId("reference");
        photo.setPreserveRatio(true);
        photo.setCursor(Cursor.CROSSHAIR);
        photo.setManaged(false);
        Pane frame = new Pane(photo, box, horizon);
        photo.fitWidthProperty().bind(frame.widthProperty());
        photo.fitHeightProperty().bind(frame.heightProperty());
        photo.setOnMouseClicked(event -> {
            if (event.isStillSincePress()) {
                onPick.accept(colorAt(event.getX(), event.getY()));
            }
        });
        setVgrow(frame, Priority.ALWAYS);
        hint.setId("match-result");
        hint.setWrapText(true);
        hint.setMinHeight(USE_PREF_SIZE);
        Button match = Widgets.button(
                "match-photo",
                Feather.APERTURE,
                "Match the look",
                "Set the exposure, haze, sky colour and water tint from the photo, at this force",
                this::match);
        match.disableProperty().bind(context.assets().loading());
        getChildren()
                .addAll(
                        Widgets.bar(
                                match,
                                task,
                                Widgets.spacer(),
                                Widgets.button(
                                        "close-reference", Feather.X, "", "Close the photo", () -> shown.set(false))),
                        hint,
                        frame);
    }

    private void match() {
        Preset preset = context.shown().get();
        SceneAssets assets = context.assets().loaded().getValue().orElseThrow();
        Camera camera = context.view().camera().get();
        double time = context.viewport().frame().getValue().map(FrameInfo::time).orElse(0.0);
        ArgbImage picture = pixels;
        PhotoMarks marks = box.marks(horizon.position());
        task.start(progress -> {
            PhotoMatch.Result found = PhotoMatch.of(preset, assets, camera, time, picture, marks, progress);
            return () -> apply(found, preset);
        });
    }

    /** The result replaces the sky and the ramps, so it is dropped if those have been edited meanwhile. */
    private void apply(PhotoMatch.Result found, Preset matched) {
        Preset now = context.shown().get();
        if (!withLookOf(matched, now).equals(now)) {
            hint.setText("The sky or the ramps changed while matching, so nothing was set. Match again.");
            return;
        }
        context.shown().apply("Match photo", withLookOf(found.preset(), now));
        hint.setText(String.format(
                Locale.ROOT,
                "The colours were %.0f levels of 255 apart, and are now %.0f. Undo takes it back.",
                found.errorBefore(),
                found.errorAfter()));
    }

    private static Preset withLookOf(Preset source, Preset preset) {
        return preset.with(Preset.SKY, source.get(Preset.SKY)).with(Preset.RAMPS, source.get(Preset.RAMPS));
    }

    void cancelMatch() {
        task.cancel();
    }

    BooleanProperty shown() {
        return shown;
    }

    void choose() {
        fileTasks.dialogs().chooseFileToOpen(FileFilter.PICTURE, context.file()).ifPresent(this::open);
    }

    void open(Path file) {
        fileTasks.run("Could not open " + file.getFileName(), () -> StbImageDecoder.read(file.toString()), picture -> {
            pixels = picture;
            photo.setImage(Widgets.image(picture));
            horizon.guess(picture);
            box.reset();
            hint.setText(HINT);
            shown.set(true);
        });
    }

    private Rgb colorAt(double x, double y) {
        Image image = photo.getImage();
        double scale = image.getWidth() / photo.getLayoutBounds().getWidth();
        double[] sum = new double[3];
        double weight = 1 / Math.pow(2 * PICK_RADIUS + 1, 2);
        for (int down = -PICK_RADIUS; down <= PICK_RADIUS; down++) {
            for (int right = -PICK_RADIUS; right <= PICK_RADIUS; right++) {
                int argb = image.getPixelReader()
                        .getArgb((int) new Range(0, image.getWidth() - 1).clamp(scale * x + right), (int)
                                new Range(0, image.getHeight() - 1).clamp(scale * y + down));
                double[] channels = Rgb.of(argb).channels();
                Arrays.setAll(sum, i -> sum[i] + weight * channels[i]);
            }
        }
        return Rgb.of(sum);
    }
}
