package spindrift.editor.control;

import java.util.Optional;
import java.util.function.Function;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import spindrift.editor.document.ParameterBinding;

/** A box in which a value is typed. Enter or leaving takes it, Esc gives it up, and bad text is refused with a reason. */
public class ValidatedTextField<T> extends TextField {
    private static final PseudoClass REFUSED = PseudoClass.getPseudoClass("danger");

    private final ParameterBinding<T> field;
    private final Function<T, String> format;
    private final Function<String, Optional<T>> parse;
    private final Tooltip refusal = Widgets.tooltip("");

    @SuppressWarnings("this-escape") // The handlers run only after construction.
    ValidatedTextField(ParameterBinding<T> field, Function<T, String> format, Function<String, Optional<T>> parse) {
        this.field = field;
        this.format = format;
        this.parse = parse;
        setAccessibleText(field.label());
        refusal.getStyleClass().add("refusal");
        refusal.setAutoHide(true);
        refusal.setConsumeAutoHidingEvents(false);
        refusal.setHideOnEscape(false);
        field.watch(value -> revert());
        addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        focusedProperty().subscribe((was, focused) -> {
            if (!focused) {
                take();
                revert();
            }
        });
    }

    /** Takes what is being typed anywhere in a scene, as is right before a save or an undo. */
    public static void finishTyping(Scene scene) {
        if (scene.getFocusOwner() instanceof ValidatedTextField<?> entry) {
            entry.leave();
        }
    }

    /** Takes the text if it has been changed, and says whether all is well. */
    final boolean take() {
        if (getText().equals(format.apply(field.get()))) {
            return true;
        }
        Optional<T> typed = parse.apply(getText()).filter(field.kind()::accepts);
        if (typed.isEmpty()) {
            refuse("“" + getText() + "” will not do: it must be " + field.kind().allowed() + ".");
            return false;
        }
        if (!field.apply(field.stepName("Change"), typed.get())) {
            refuse("Another one is there already.");
            return false;
        }
        revert();
        return true;
    }

    private void onKey(KeyEvent event) {
        refusal.hide();
        if (event.getCode() == KeyCode.ESCAPE) {
            revert();
        }
        if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.ENTER) {
            event.consume();
            if (take()) {
                leave();
            }
        }
    }

    private void leave() {
        getParent().requestFocus();
    }

    private void revert() {
        setText(format.apply(field.get()));
        pseudoClassStateChanged(REFUSED, false);
    }

    private void refuse(String reason) {
        pseudoClassStateChanged(REFUSED, true);
        selectAll();
        Point2D below = localToScreen(0, getHeight());
        refusal.setText(reason);
        refusal.show(this, below.getX(), below.getY());
    }
}
