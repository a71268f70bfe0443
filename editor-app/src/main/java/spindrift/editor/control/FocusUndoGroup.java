package spindrift.editor.control;

import javafx.scene.Node;
import spindrift.editor.document.UndoableEdit;

/** Merges the edits made while a control keeps the keyboard focus into one undo step. */
final class FocusUndoGroup {
    private Object mergeKey = new Object();

    FocusUndoGroup(Node control) {
        control.focusWithinProperty().subscribe(this::end);
    }

    void end() {
        mergeKey = new Object();
    }

    void commit(UndoableEdit<?> edit) {
        edit.commit(mergeKey);
    }

    <T> void apply(UndoableEdit<T> edit, T value) {
        edit.set(value);
        commit(edit);
    }
}
