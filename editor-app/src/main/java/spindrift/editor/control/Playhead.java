package spindrift.editor.control;

import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import spindrift.editor.document.UndoableEdit;
import spindrift.editor.document.ValueBinding;
import spindrift.presets.form.Quantity;

/** The current position along a curve. {@code binding} is empty if the user cannot move it, as for a meter. */
public record Playhead(ObservableValue<Double> position, Optional<ValueBinding<Double>> binding) {
    public static Playhead of(ValueBinding<Double> binding) {
        return new Playhead(binding.value(), Optional.of(binding));
    }

    public static Playhead following(ObservableValue<Double> reading) {
        return new Playhead(reading, Optional.empty());
    }

    /** Moves to a press, and returns the drag that moves on from there. {@code positionAt} takes a pixel column. */
    Optional<DragGesture.Gesture> scrub(MouseEvent press, Quantity quantity, DoubleUnaryOperator positionAt) {
        return binding.filter(unused -> press.getButton() == MouseButton.PRIMARY)
                .map(movable -> {
                    UndoableEdit<Double> edit = movable.begin("Move playhead");
                    double start = press.getX();
                    edit.set(DragPrecision.NORMAL.round(quantity, positionAt.applyAsDouble(start)));
                    return DragGesture.Gesture.editing(
                            edit,
                            move -> edit.set(move.precision()
                                    .round(
                                            quantity,
                                            positionAt.applyAsDouble(
                                                    start + move.offset().getX()))));
                });
    }

    public void moveTo(double target) {
        binding.ifPresent(movable -> movable.apply("Move playhead", target));
    }
}
