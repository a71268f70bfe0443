package spindrift.editor.document;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;

/** Records which values a computation reads through its {@link Inputs}, and calls back when one of them changes. */
public final class DependencyTracker {
    private final Function<ObservableValue<?>, Subscription> subscribe;
    private final IdentityHashMap<ObservableValue<?>, Subscription> subscriptions = new IdentityHashMap<>();
    private final Set<ObservableValue<?>> readInLatestRun = Collections.newSetFromMap(new IdentityHashMap<>());

    DependencyTracker(Function<ObservableValue<?>, Subscription> subscribe) {
        this.subscribe = subscribe;
    }

    /** Returns a tracker that calls {@code listener} when a value that the latest run has read changes. */
    public static DependencyTracker onChange(Runnable listener) {
        return new DependencyTracker(value -> value.subscribe((before, after) -> listener.run()));
    }

    /** Runs an action now, and again whenever a value that it has read changes. */
    public static void watch(Consumer<Inputs> action) {
        new Watcher(action).run();
    }

    /** Runs a computation. The values that it reads replace the dependencies of the previous run. */
    public <T> T compute(Function<Inputs, T> computation) {
        readInLatestRun.clear();
        T result = computation.apply(this::read);
        for (ObservableValue<?> value : List.copyOf(subscriptions.keySet())) {
            if (!readInLatestRun.contains(value)) {
                subscriptions.remove(value).unsubscribe();
            }
        }
        return result;
    }

    /** Does the same as {@link #compute} for an action that has no result. */
    public void run(Consumer<Inputs> action) {
        var unused = compute(inputs -> {
            action.accept(inputs);
            return true;
        });
    }

    private <T> T read(ObservableValue<T> value) {
        readInLatestRun.add(value);
        // Subscribe before reading, because a mapped value only follows its source while it has a listener.
        if (!subscriptions.containsKey(value)) {
            subscriptions.put(value, subscribe.apply(value));
        }
        return value.getValue();
    }

    private static final class Watcher {
        private final Consumer<Inputs> action;
        private final DependencyTracker tracker = onChange(this::run);

        Watcher(Consumer<Inputs> action) {
            this.action = action;
        }

        void run() {
            tracker.run(action);
        }
    }
}
