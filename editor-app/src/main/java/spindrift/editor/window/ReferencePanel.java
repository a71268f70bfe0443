package spindrift.editor.window;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Cursor;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.Widgets;
import spindrift.editor.storage.FileFilter;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.Range;
import spindrift.renderer.codecs.StbImageDecoder;

/** Shows a reference photo beside the viewport. Clicking it picks a colour. */
final class ReferencePanel extends VBox {
    /** A picked colour is the mean of the pixels within this radius, because photos are noisy. */
    private static final int PICK_RADIUS = 2;

    private final ImageView photo = new ImageView();
    private final BooleanProperty shown = new SimpleBooleanProperty();
    private final FileTaskQueue fileTasks;

    ReferencePanel(FileTaskQueue fileTasks, Consumer<Rgb> onPick) {
        this.fileTasks = fileTasks;
        setId("reference");
        photo.setPreserveRatio(true);
        photo.setCursor(Cursor.CROSSHAIR);
        photo.setManaged(false);
        Pane frame = new Pane(photo);
        photo.fitWidthProperty().bind(frame.widthProperty());
        photo.fitHeightProperty().bind(frame.heightProperty());
        photo.setOnMouseClicked(event -> onPick.accept(colorAt(event.getX(), event.getY())));
        setVgrow(frame, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Widgets.bar(
                                Widgets.label("Click to colour the ramp's selected stop", "hint"),
                                Widgets.spacer(),
                                Widgets.button(
                                        "close-reference", Feather.X, "", "Close the photo", () -> shown.set(false))),
                        frame);
    }

    BooleanProperty shown() {
        return shown;
    }

    void choose() {
        fileTasks
                .dialogs()
                .chooseFileToOpen(FileFilter.PICTURE, Optional.empty())
                .ifPresent(this::open);
    }

    void open(Path file) {
        fileTasks.run("Could not open " + file.getFileName(), () -> StbImageDecoder.read(file.toString()), picture -> {
            photo.setImage(Widgets.image(picture));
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
