package spindrift.editor.document;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;

/** Connects a control to a part of the document, which it can observe and edit in undoable steps. */
public interface ValueBinding<T> {
    ObservableValue<T> value();

    /** Starts an edit that will be one undo step with this name. */
    UndoableEdit<T> begin(String name);

    default T get() {
        return value().getValue();
    }

    /** Sets a value as one undo step, and returns whether it was accepted. */
    default boolean apply(String name, T changed) {
        UndoableEdit<T> edit = begin(name);
        boolean accepted = edit.set(changed);
        edit.commit();
        return accepted;
    }

    /** Calls back now, and whenever the value changes. */
    default void watch(Consumer<T> watcher) {
        value().subscribe(watcher);
    }

    /** Returns where this is in the open preset; empty for a tool's own settings. */
    default Optional<SettingLocation> location() {
        return Optional.empty();
    }
}
