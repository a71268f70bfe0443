package spindrift.simulation.cache;

import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Remembers a function's last result, so that an edit rebuilds only what it touches. */
public final class Memoized<K, V> {
    private final Function<K, V> function;
    private @Nullable K key;
    private @Nullable V value;

    public Memoized(Function<K, V> function) {
        this.function = function;
    }

    /** A value that is made when it is first wanted. */
    public static <V> Supplier<V> once(Supplier<V> supplier) {
        Memoized<Boolean, V> memo = new Memoized<>(unused -> supplier.get());
        return () -> memo.get(true);
    }

    /** For when the function itself would now give another result. */
    public synchronized void invalidate() {
        value = null;
    }

    public synchronized V get(K newKey) {
        if (value == null || !newKey.equals(key)) {
            value = function.apply(newKey);
            key = newKey;
        }
        return value;
    }
}
