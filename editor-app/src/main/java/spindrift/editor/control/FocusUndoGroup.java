package spindrift.editor.control;

import javafx.scene.Node;
import spindrift.editor.document.UndoableEdit;

/** Stands for one stay of the keyboard focus in a control. The edits that are committed with it make one undo step. */
final class FocusUndoGroup {
    private Object token = new Object();

    FocusUndoGroup(Node control) {
        control.focusWithinProperty().subscribe(this::end);
    }

    void end() {
        token = new Object();
    }

    void commit(UndoableEdit<?> edit) {
        edit.commit(token);
    }

    <T> void apply(UndoableEdit<T> edit, T value) {
        edit.set(value);
        commit(edit);
    }
}
