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

/** A photograph beside the viewport. A click on it is an eyedropper. */
final class ReferencePanel extends VBox {
    /** A pick is the mean of the pixels within this many of the pointer, since a photograph is grainy. */
    private static final int PICK_REACH = 2;

    private final ImageView photo = new ImageView();
    private final BooleanProperty shown = new SimpleBooleanProperty();
    private final FileTaskQueue disk;

    ReferencePanel(FileTaskQueue disk, Consumer<Rgb> onPick) {
        this.disk = disk;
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
                                Widgets.spring(),
                                Widgets.button(
                                        "close-reference",
                                        Feather.X,
                                        "",
                                        "Put the photo away",
                                        () -> shown.set(false))),
                        frame);
    }

    BooleanProperty shown() {
        return shown;
    }

    void choose() {
        disk.dialogs().chooseFileToOpen(FileFilter.PICTURE, Optional.empty()).ifPresent(this::pin);
    }

    void pin(Path file) {
        disk.run("Could not open " + file.getFileName(), () -> StbImageDecoder.read(file.toString()), picture -> {
            photo.setImage(Widgets.image(picture));
            shown.set(true);
        });
    }

    private Rgb colorAt(double x, double y) {
        Image image = photo.getImage();
        double scale = image.getWidth() / photo.getLayoutBounds().getWidth();
        double[] sum = new double[3];
        double share = 1 / Math.pow(2 * PICK_REACH + 1, 2);
        for (int down = -PICK_REACH; down <= PICK_REACH; down++) {
            for (int right = -PICK_REACH; right <= PICK_REACH; right++) {
                int argb = image.getPixelReader()
                        .getArgb((int) new Range(0, image.getWidth() - 1).clamp(scale * x + right), (int)
                                new Range(0, image.getHeight() - 1).clamp(scale * y + down));
                double[] channels = Rgb.of(argb).channels();
                Arrays.setAll(sum, i -> sum[i] + share * channels[i]);
            }
        }
        return Rgb.of(sum);
    }
}
