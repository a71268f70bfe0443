package spindrift.editor.document;

import java.util.function.Function;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;

/**
 * A JavaFX binding whose dependencies are the values that it reads through its {@link Inputs}. Like any binding, it is
 * computed lazily and its dependencies refer to it only weakly.
 */
public final class ComputedValue<T> extends ObjectBinding<T> {
    private final Function<Inputs, T> computation;
    private final InvalidationListener invalidator = changed -> invalidate();
    private final DependencyTracker tracker = new DependencyTracker(this::subscribeWeakly);

    private ComputedValue(Function<Inputs, T> computation) {
        this.computation = computation;
    }

    public static <T> ObservableValue<T> of(Function<Inputs, T> computation) {
        return new ComputedValue<>(computation);
    }

    @Override
    protected T computeValue() {
        return tracker.compute(computation);
    }

    private Subscription subscribeWeakly(ObservableValue<?> value) {
        InvalidationListener weak = new WeakInvalidationListener(invalidator);
        value.addListener(weak);
        return () -> value.removeListener(weak);
    }
}
