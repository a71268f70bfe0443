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

/** A text field for a parameter. Enter or loss of focus commits it, Esc reverts it, and invalid text shows an error. */
public class ValidatedTextField<T> extends TextField {
    private static final PseudoClass INVALID = PseudoClass.getPseudoClass("danger");

    private final ParameterBinding<T> binding;
    private final Function<T, String> format;
    private final Function<String, Optional<T>> parse;
    private Optional<Tooltip> errorTooltip = Optional.empty();

    /** The text of the value that was last shown. */
    private String shownText = "";

    @SuppressWarnings("this-escape") // The handlers run only after construction.
    ValidatedTextField(ParameterBinding<T> binding, Function<T, String> format, Function<String, Optional<T>> parse) {
        this.binding = binding;
        this.format = format;
        this.parse = parse;
        setAccessibleText(binding.label());
        // A keyed value changes while a storm plays, which must not wipe what is being typed.
        binding.watch(value -> {
            if (!isFocused() || getText().equals(shownText)) {
                revert();
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        focusedProperty().subscribe((was, focused) -> {
            if (!focused) {
                commitText();
                revert();
            }
        });
    }

    /** Commits the text that is being typed anywhere in a scene. Call this before a save or an undo. */
    public static void finishTyping(Scene scene) {
        if (scene.getFocusOwner() instanceof ValidatedTextField<?> entry) {
            entry.releaseFocus();
        }
    }

    /** Commits the text if it has changed, and returns false if it is invalid. */
    final boolean commitText() {
        if (getText().equals(shownText)) {
            return true;
        }
        Optional<T> typed = parse.apply(getText()).filter(binding.type()::accepts);
        if (typed.isEmpty()) {
            showError("“" + getText() + "” is not valid: it must be "
                    + binding.type().allowed() + ".");
            return false;
        }
        if (!binding.apply(binding.stepName("Change"), typed.get())) {
            showError("Another entry already has that value.");
            return false;
        }
        revert();
        return true;
    }

    private void onKey(KeyEvent event) {
        errorTooltip.ifPresent(Tooltip::hide);
        if (event.getCode() == KeyCode.ESCAPE) {
            revert();
        }
        if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.ENTER) {
            event.consume();
            if (commitText()) {
                releaseFocus();
            }
        }
    }

    private void releaseFocus() {
        getParent().requestFocus();
    }

    private void revert() {
        shownText = format.apply(binding.get());
        setText(shownText);
        pseudoClassStateChanged(INVALID, false);
    }

    private void showError(String reason) {
        pseudoClassStateChanged(INVALID, true);
        selectAll();
        Point2D below = localToScreen(0, getHeight());
        Tooltip tooltip = errorTooltip.orElseGet(ValidatedTextField::createErrorTooltip);
        errorTooltip = Optional.of(tooltip);
        tooltip.setText(reason);
        tooltip.show(this, below.getX(), below.getY());
    }

    private static Tooltip createErrorTooltip() {
        Tooltip tooltip = Tooltips.create();
        tooltip.getStyleClass().add("error-tooltip");
        tooltip.setAutoHide(true);
        tooltip.setConsumeAutoHidingEvents(false);
        tooltip.setHideOnEscape(false);
        return tooltip;
    }
}
