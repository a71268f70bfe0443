package spindrift.editor.control;

import java.util.Optional;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.UndoableEdit;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Range;

/** A slider for a number parameter. A press on the track moves the thumb there. */
final class ValueSlider extends Region {
    private static final double THUMB_RADIUS = 8;

    private final ParameterBinding<Double> binding;
    private final Quantity quantity;
    private final Axis axis;
    private final Region groove = Widgets.region("groove");
    private final Region filled = Widgets.region("filled");
    private final Region thumb = Widgets.region("thumb");
    private final FocusUndoGroup undoGroup = new FocusUndoGroup(this);

    ValueSlider(ParameterBinding<Double> binding) {
        this.binding = binding;
        quantity = (Quantity) binding.type();
        axis = Axis.ofSlider(quantity);
        getStyleClass().add("track-slider");
        setAccessibleText(binding.label());
        getChildren().addAll(groove, filled, thumb);
        binding.watch(value -> requestLayout());
        DragGesture.install(this, this::press);
        ArrowKey.listen(
                this,
                arrow -> undoGroup.apply(
                        binding.begin(), arrow.precision().nudge(quantity, binding.get(), arrow.right() + arrow.up())));
    }

    /** Returns the position of a value on the track, in pixels. */
    double xOf(double value) {
        return travel().clamp(travel().lerp(axis.fractionOf(value)));
    }

    private Range travel() {
        return new Range(THUMB_RADIUS, Math.max(THUMB_RADIUS + 1, getWidth() - THUMB_RADIUS));
    }

    private Optional<DragGesture.Gesture> press(MouseEvent event) {
        requestFocus();
        undoGroup.end();
        UndoableEdit<Double> edit = binding.begin();
        double thumbX = xOf(binding.get());
        boolean grabbed = event.isShiftDown() || Math.abs(event.getX() - thumbX) <= THUMB_RADIUS;
        double startX = grabbed ? thumbX : event.getX();
        if (!grabbed) {
            edit.set(valueAt(startX, DragPrecision.of(false, event.isShortcutDown())));
        }
        return Optional.of(DragGesture.Gesture.editing(
                edit, move -> edit.set(valueAt(startX + move.offset().getX(), move.precision()))));
    }

    private double valueAt(double x, DragPrecision precision) {
        return quantity.slider()
                .clamp(precision.round(quantity, axis.valueAt(travel().inverseLerp(travel().clamp(x)))));
    }

    @Override
    protected void layoutChildren() {
        double middle = getHeight() / 2;
        double thickness = groove.prefHeight(-1);
        double x = xOf(binding.get());
        groove.resizeRelocate(THUMB_RADIUS, snapPositionY(middle - thickness / 2), travel().length(), thickness);
        filled.resizeRelocate(THUMB_RADIUS, groove.getLayoutY(), x - THUMB_RADIUS, thickness);
        Widgets.centre(thumb, x, middle);
    }
}
