package spindrift.editor.control;

import javafx.scene.Node;
import spindrift.editor.document.Edit;

/** Stands for one stay of the keyboard focus in a control. The edits that are committed with it make one undo step. */
final class Visit {
    private Object token = new Object();

    Visit(Node control) {
        control.focusWithinProperty().subscribe(this::end);
    }

    void end() {
        token = new Object();
    }

    void commit(Edit<?> edit) {
        edit.commit(token);
    }

    <T> void apply(Edit<T> edit, T value) {
        edit.set(value);
        commit(edit);
    }
}
