package spindrift.editor.document;

import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;

/** A control's hold on some part of the document: it can watch the part, and change it in undoable steps. */
public interface ValueBinding<T> {
    ObservableValue<T> value();

    /** Starts a change that will be one undo step of this name. */
    UndoableEdit<T> begin(String name);

    default T get() {
        return value().getValue();
    }

    /** Makes a whole change at once, and says whether the value was accepted. */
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
}
