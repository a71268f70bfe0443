package spindrift.editor.control;

import java.util.Optional;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.UndoableEdit;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Range;

/** A slider. A press away from the thumb brings the thumb there. */
final class ValueSlider extends Region {
    private static final double THUMB_REACH = 8;

    private final ParameterBinding<Double> field;
    private final Quantity quantity;
    private final Axis axis;
    private final Region groove = Widgets.region("groove");
    private final Region filled = Widgets.region("filled");
    private final Region thumb = Widgets.region("thumb");
    private final FocusUndoGroup visit = new FocusUndoGroup(this);

    ValueSlider(ParameterBinding<Double> field) {
        this.field = field;
        quantity = (Quantity) field.kind();
        axis = Axis.ofSlider(quantity);
        getStyleClass().add("track-slider");
        setAccessibleText(field.label());
        getChildren().addAll(groove, filled, thumb);
        field.watch(value -> requestLayout());
        DragGesture.install(this, this::press);
        ArrowKey.listen(
                this,
                arrow -> visit.apply(
                        field.begin(), arrow.precision().nudge(quantity, field.get(), arrow.right() + arrow.up())));
    }

    /** Where along the track a value lies, in pixels. */
    double xOf(double value) {
        return travel().clamp(travel().lerp(axis.fractionOf(value)));
    }

    private Range travel() {
        return new Range(THUMB_REACH, Math.max(THUMB_REACH + 1, getWidth() - THUMB_REACH));
    }

    private Optional<DragGesture.Gesture> press(MouseEvent event) {
        requestFocus();
        visit.end();
        UndoableEdit<Double> edit = field.begin();
        double thumbX = xOf(field.get());
        boolean grabbed = event.isShiftDown() || Math.abs(event.getX() - thumbX) <= THUMB_REACH;
        double startX = grabbed ? thumbX : event.getX();
        if (!grabbed) {
            edit.set(valueAt(startX, DragPrecision.of(false, event.isShortcutDown())));
        }
        return Optional.of(DragGesture.Gesture.editing(
                edit, move -> edit.set(valueAt(startX + move.offset().getX(), move.precision()))));
    }

    private double valueAt(double x, DragPrecision precision) {
        return quantity.slider()
                .clamp(precision.settle(quantity, axis.valueAt(travel().inverseLerp(travel().clamp(x)))));
    }

    @Override
    protected void layoutChildren() {
        double middle = getHeight() / 2;
        double thickness = groove.prefHeight(-1);
        double x = xOf(field.get());
        groove.resizeRelocate(THUMB_REACH, snapPositionY(middle - thickness / 2), travel().length(), thickness);
        filled.resizeRelocate(THUMB_REACH, groove.getLayoutY(), x - THUMB_REACH, thickness);
        Widgets.centre(thumb, x, middle);
    }
}
