package spindrift.editor.window;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Bounds;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import spindrift.editor.document.DependencyTracker;
import spindrift.pipeline.photo.PhotoMarks;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Range;

/** The box that is dragged on a photo, around the part that shows only sky and open sea. */
final class PhotoBox extends Region {
    private static final Range WHOLE = new Range(0, 1);

    private final ObjectProperty<Range> columns = new SimpleObjectProperty<>(WHOLE);
    private final ObjectProperty<Range> rows = new SimpleObjectProperty<>(WHOLE);
    private Pair pressed = new Pair(0, 0);

    PhotoBox(ImageView photo) {
        setId("photo-box");
        setManaged(false);
        setMouseTransparent(true);
        DependencyTracker.watch(in -> {
            Bounds size = in.get(photo.layoutBoundsProperty());
            resizeRelocate(
                    in.get(columns).low() * size.getWidth(),
                    in.get(rows).low() * size.getHeight(),
                    in.get(columns).length() * size.getWidth(),
                    in.get(rows).length() * size.getHeight());
        });
        photo.setOnMousePressed(event -> pressed = fractions(photo, event));
        photo.setOnMouseDragged(event -> {
            if (!event.isStillSincePress()) {
                Pair pointer = fractions(photo, event);
                columns.set(new Pair(pressed.first(), pointer.first()).toRange());
                rows.set(new Pair(pressed.second(), pointer.second()).toRange());
            }
        });
    }

    private static Pair fractions(ImageView photo, MouseEvent event) {
        Bounds size = photo.getLayoutBounds();
        return new Pair(WHOLE.clamp(event.getX() / size.getWidth()), WHOLE.clamp(event.getY() / size.getHeight()));
    }

    void reset() {
        columns.set(WHOLE);
        rows.set(WHOLE);
    }

    PhotoMarks marks(double horizon) {
        return new PhotoMarks(horizon, columns.get(), rows.get());
    }
}
