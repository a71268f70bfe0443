package spindrift.editor.document;

import javafx.beans.value.ObservableValue;

/**
 * Reads observable values on behalf of a computation. Every value that is read here becomes a dependency, so the
 * computation runs again when that value changes, and no list of dependencies has to be maintained.
 *
 * <p>A value that is read directly, with {@code getValue()}, is not a dependency.
 */
public interface Inputs {
    /** Reads values without recording them, for a caller that needs the result only once. */
    Inputs UNTRACKED = ObservableValue::getValue;

    <T> T get(ObservableValue<T> value);
}
