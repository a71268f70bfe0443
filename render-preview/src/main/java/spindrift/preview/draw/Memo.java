package spindrift.preview.draw;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers a function's last result, so that an edit rebuilds only what it touches. */
final class Memo<K, V> {
    private final Function<K, V> function;
    private @Nullable K key;
    private @Nullable V value;

    Memo(Function<K, V> function) {
        this.function = function;
    }

    V get(K wanted) {
        if (value == null || !wanted.equals(key)) {
            value = function.apply(wanted);
            key = wanted;
        }
        return value;
    }
}
