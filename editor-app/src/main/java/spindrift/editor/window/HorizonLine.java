package spindrift.editor.window;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Bounds;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import spindrift.editor.document.DependencyTracker;
import spindrift.pipeline.photo.PhotoMarks;
import spindrift.presets.form.Range;
import spindrift.simulation.io.image.ArgbImage;

/** The line that marks the horizon on a photo, and is dragged up and down. */
final class HorizonLine extends HBox {
    private static final double HEIGHT = 18;
    private static final Range ALLOWED = new Range(PhotoMarks.MIN_SHARE, 1 - PhotoMarks.MIN_SHARE);

    private final DoubleProperty position = new SimpleDoubleProperty(0.5);

    HorizonLine(ImageView photo) {
        setId("horizon");
        setManaged(false);
        getChildren().add(new Label("Horizon"));
        DependencyTracker.watch(in -> {
            Bounds size = in.get(photo.layoutBoundsProperty());
            resizeRelocate(0, in.get(position).doubleValue() * size.getHeight() - HEIGHT / 2, size.getWidth(), HEIGHT);
        });
        setOnMouseDragged(event -> position.set(ALLOWED.clamp(
                photo.sceneToLocal(event.getSceneX(), event.getSceneY()).getY()
                        / photo.getLayoutBounds().getHeight())));
    }

    /** Returns 0 at the top, and 1 at the bottom. */
    double position() {
        return position.get();
    }

    /** Starts at the row where the picture changes most. */
    void guess(ArgbImage picture) {
        int gap = Math.max(1, picture.height() / 100);
        double[] brightness = IntStream.range(0, picture.height())
                .mapToDouble(row -> Arrays.stream(picture.pixels(), row * picture.width(), (row + 1) * picture.width())
                        .map(pixel -> (pixel >> 8) & 255)
                        .average()
                        .orElseThrow())
                .toArray();
        int row = IntStream.range(gap, picture.height() - gap)
                .boxed()
                .max(Comparator.comparingDouble(y -> Math.abs(brightness[y - gap] - brightness[y + gap])))
                .orElse(0);
        position.set(ALLOWED.clamp((row + 0.5) / picture.height()));
    }
}
