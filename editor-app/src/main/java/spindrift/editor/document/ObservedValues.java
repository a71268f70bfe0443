package spindrift.editor.document;

import java.util.List;
import javafx.beans.value.ObservableValue;

/** The values that something is worked out from. */
public final class ObservedValues {
    private final List<ObservableValue<?>> values;

    private ObservedValues(List<ObservableValue<?>> values) {
        this.values = values;
    }

    public static ObservedValues of(ObservableValue<?>... values) {
        return new ObservedValues(List.of(values));
    }

    /** Calls back whenever one of them changes. */
    public void onChange(Runnable action) {
        values.forEach(value -> value.subscribe((before, after) -> action.run()));
    }

    /** Calls back now too. */
    public void watch(Runnable action) {
        action.run();
        onChange(action);
    }
}
