package spindrift.preview.scenery;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Keeps what was read from several files, each for as long as it is wanted and its file is not touched. */
final class Shelf<K, T> {
    private final Function<K, String> reference;
    private final Function<K, Loaded<T>> reader;
    private final Map<Entry<K>, Loaded<T>> kept = new LinkedHashMap<>();

    private record Entry<K>(K key, Source source) {}

    Shelf(Function<K, String> reference, Function<K, Loaded<T>> reader) {
        this.reference = reference;
        this.reader = reader;
    }

    /** Those that can be read. All others are let go. */
    Map<K, T> take(List<K> wanted) {
        List<Entry<K>> entries = wanted.stream()
                .map(key -> new Entry<>(key, Source.of(reference.apply(key))))
                .toList();
        kept.keySet().retainAll(Set.copyOf(entries));
        Map<K, T> taken = new HashMap<>();
        for (Entry<K> entry : entries) {
            kept.computeIfAbsent(entry, unused -> reader.apply(entry.key))
                    .value()
                    .ifPresent(value -> taken.put(entry.key, value));
        }
        return Map.copyOf(taken);
    }

    /** Of those that were last wanted. */
    List<String> problems() {
        return kept.values().stream()
                .flatMap(loaded -> loaded.problems().stream())
                .toList();
    }
}
