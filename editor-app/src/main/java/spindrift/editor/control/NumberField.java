package spindrift.editor.control;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.input.KeyEvent;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.UndoableEdit;
import spindrift.presets.form.NumberText;
import spindrift.presets.form.Quantity;

/**
 * A number field. Click to type, or drag sideways to scrub. Both can exceed the slider's range, up to the hard limit.
 */
final class NumberField extends ValidatedTextField<Double> {
    /** Scrubbing this far covers the slider's range. */
    private static final double SCRUB_PIXELS = 300;

    /** A drag shorter than this counts as a click. */
    private static final double CLICK_PIXELS = 3;

    private static final String AUTOMATIC = "Auto";

    private final ParameterBinding<Double> binding;
    private final Quantity quantity;
    private final FocusUndoGroup undoGroup = new FocusUndoGroup(this);
    private boolean scrubbed;

    NumberField(ParameterBinding<Double> binding) {
        this(binding, (Quantity) binding.type());
    }

    private NumberField(ParameterBinding<Double> binding, Quantity quantity) {
        super(
                binding,
                value -> quantity.automatic() && value == 0 ? AUTOMATIC : NumberText.format(value, quantity.unit()),
                text -> quantity.automatic() && text.strip().equalsIgnoreCase(AUTOMATIC)
                        ? Optional.of(0.0)
                        : NumberText.parse(text, quantity.unit()));
        this.binding = binding;
        this.quantity = quantity;
        getStyleClass().add("number-field");
        DragGesture.install(this, event -> isFocused() ? Optional.empty() : Optional.of(scrub()));
        addEventFilter(KeyEvent.KEY_PRESSED, this::nudge);
    }

    private DragGesture.Gesture scrub() {
        getParent().requestFocus();
        scrubbed = false;
        Axis axis = Axis.ofSlider(quantity);
        double start = axis.fractionOf(binding.get());
        UndoableEdit<Double> edit = binding.begin();
        Consumer<DragGesture.Move> onMove = move -> {
            double pixels = move.offset().getX();
            scrubbed |= Math.abs(pixels) >= CLICK_PIXELS || move.precision() == DragPrecision.FINE;
            if (scrubbed) {
                edit.set(move.precision().round(quantity, axis.valueAt(start + pixels / SCRUB_PIXELS)));
            }
        };
        Runnable onFinish = () -> {
            edit.commit();
            if (!scrubbed) {
                requestFocus();
                selectAll();
            }
        };
        return DragGesture.Gesture.of(onMove, onFinish, edit::cancel);
    }

    private void nudge(KeyEvent event) {
        ArrowKey arrow = ArrowKey.of(event);
        if (arrow.up() != 0 && commitText()) {
            undoGroup.apply(binding.begin(), arrow.precision().nudge(quantity, binding.get(), arrow.up()));
            selectAll();
            event.consume();
        }
    }
}
