package spindrift.editor.control;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import spindrift.editor.document.ValueBinding;

/** The current position along a curve. {@code binding} is empty if the user cannot move it, as for a meter. */
public record Playhead(ObservableValue<Double> position, Optional<ValueBinding<Double>> binding) {
    public static Playhead of(ValueBinding<Double> binding) {
        return new Playhead(binding.value(), Optional.of(binding));
    }

    public static Playhead following(ObservableValue<Double> reading) {
        return new Playhead(reading, Optional.empty());
    }
}
