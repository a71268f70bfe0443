package spindrift.editor.control;

import java.util.Optional;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import spindrift.editor.document.Edit;
import spindrift.editor.document.Field;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Span;

/** A slider. A press away from the thumb brings the thumb there. */
final class Track extends Region {
    private static final double THUMB_REACH = 8;

    private final Field<Double> field;
    private final Quantity quantity;
    private final Axis axis;
    private final Region groove = Parts.region("groove");
    private final Region filled = Parts.region("filled");
    private final Region thumb = Parts.region("thumb");
    private final Visit visit = new Visit(this);

    Track(Field<Double> field) {
        this.field = field;
        quantity = (Quantity) field.kind();
        axis = Axis.ofSlider(quantity);
        getStyleClass().add("track-slider");
        setAccessibleText(field.label());
        getChildren().addAll(groove, filled, thumb);
        field.watch(value -> requestLayout());
        Drag.install(this, this::press);
        Arrow.listen(
                this,
                arrow -> visit.apply(
                        field.begin(), arrow.precision().nudge(quantity, field.get(), arrow.right() + arrow.up())));
    }

    /** Where along the track a value lies, in pixels. */
    double xOf(double value) {
        return travel().clamp(travel().at(axis.fractionOf(value)));
    }

    private Span travel() {
        return new Span(THUMB_REACH, Math.max(THUMB_REACH + 1, getWidth() - THUMB_REACH));
    }

    private Optional<Drag.Gesture> press(MouseEvent event) {
        requestFocus();
        visit.end();
        Edit<Double> edit = field.begin();
        double thumbX = xOf(field.get());
        boolean grabbed = event.isShiftDown() || Math.abs(event.getX() - thumbX) <= THUMB_REACH;
        double startX = grabbed ? thumbX : event.getX();
        if (!grabbed) {
            edit.set(valueAt(startX, Precision.of(false, event.isShortcutDown())));
        }
        return Optional.of(Drag.Gesture.editing(
                edit, move -> edit.set(valueAt(startX + move.offset().getX(), move.precision()))));
    }

    private double valueAt(double x, Precision precision) {
        return quantity.slider()
                .clamp(precision.settle(quantity, axis.valueAt(travel().fractionOf(travel().clamp(x)))));
    }

    @Override
    protected void layoutChildren() {
        double middle = getHeight() / 2;
        double thickness = groove.prefHeight(-1);
        double x = xOf(field.get());
        groove.resizeRelocate(THUMB_REACH, snapPositionY(middle - thickness / 2), travel().length(), thickness);
        filled.resizeRelocate(THUMB_REACH, groove.getLayoutY(), x - THUMB_REACH, thickness);
        Parts.centre(thumb, x, middle);
    }
}
