package spindrift.editor.control;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import spindrift.editor.document.ValueBinding;

/** Where along a curve the world is now. Some can be moved by hand; a meter's cannot. */
public record Playhead(ObservableValue<Double> place, Optional<ValueBinding<Double>> dial) {
    public static Playhead of(ValueBinding<Double> dial) {
        return new Playhead(dial.value(), Optional.of(dial));
    }

    public static Playhead following(ObservableValue<Double> reading) {
        return new Playhead(reading, Optional.empty());
    }
}
