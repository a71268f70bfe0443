package spindrift.editor.document;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A binding to settings that belong to a tool and not to the preset. They get the usual controls, but no undo. */
public final class ToolSettings<T> implements ValueBinding<T> {
    private final ObjectProperty<T> value;

    public ToolSettings(T initial) {
        value = new SimpleObjectProperty<>(initial);
    }

    @Override
    public ObservableValue<T> value() {
        return value;
    }

    @Override
    public UndoableEdit<T> begin(String name) {
        T before = get();
        return UndoableEdit.of(value::set, () -> {}, () -> value.set(before));
    }
}
