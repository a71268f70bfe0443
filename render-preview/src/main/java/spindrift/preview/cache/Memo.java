package spindrift.preview.cache;

import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Remembers a function's last result, so that an edit rebuilds only what it touches. */
public final class Memo<K, V> {
    private final Function<K, V> function;
    private @Nullable K key;
    private @Nullable V value;

    public Memo(Function<K, V> function) {
        this.function = function;
    }

    /** A value that is made when it is first wanted. */
    public static <V> Supplier<V> once(Supplier<V> maker) {
        Memo<Boolean, V> memo = new Memo<>(unused -> maker.get());
        return () -> memo.get(true);
    }

    /** For when the function itself would now give another result. */
    public synchronized void forget() {
        value = null;
    }

    public synchronized V get(K wanted) {
        if (value == null || !wanted.equals(key)) {
            value = function.apply(wanted);
            key = wanted;
        }
        return value;
    }
}
