package spindrift.simulation.cache;

import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Caches a function's last result, and computes it again only when the argument differs. */
public final class Memoized<K, V> {
    private final Function<K, V> function;
    private @Nullable K key;
    private @Nullable V value;

    public Memoized(Function<K, V> function) {
        this.function = function;
    }

    /** Returns a supplier that computes its value on first use. */
    public static <V> Supplier<V> once(Supplier<V> supplier) {
        Memoized<Boolean, V> cache = new Memoized<>(unused -> supplier.get());
        return () -> cache.get(true);
    }

    /** Discards the result, for when the function itself has changed. */
    public synchronized void invalidate() {
        value = null;
    }

    /** Returns whether {@link #get} would return at once. */
    public synchronized boolean has(K wanted) {
        return value != null && wanted.equals(key);
    }

    public synchronized V get(K newKey) {
        if (value == null || !newKey.equals(key)) {
            value = function.apply(newKey);
            key = newKey;
        }
        return value;
    }
}
