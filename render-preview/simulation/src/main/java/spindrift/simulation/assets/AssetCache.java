package spindrift.simulation.assets;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Caches what was read from several files, each for as long as it is requested and its file is unchanged. */
final class AssetCache<K, T> {
    private final Function<K, String> reference;
    private final Function<K, LoadResult<T>> reader;
    private final Map<Entry<K>, LoadResult<T>> entriesByKey = new LinkedHashMap<>();

    private record Entry<K>(K key, FileVersion version) {}

    AssetCache(Function<K, String> reference, Function<K, LoadResult<T>> reader) {
        this.reference = reference;
        this.reader = reader;
    }

    /** Returns the assets that can be read, and evicts all that are not among the keys. */
    Map<K, T> loadAll(List<K> keys) {
        List<Entry<K>> entries = keys.stream()
                .map(key -> new Entry<>(key, FileVersion.of(reference.apply(key))))
                .toList();
        entriesByKey.keySet().retainAll(Set.copyOf(entries));
        Map<K, T> loaded = new HashMap<>();
        for (Entry<K> entry : entries) {
            entriesByKey
                    .computeIfAbsent(entry, unused -> reader.apply(entry.key))
                    .value()
                    .ifPresent(value -> loaded.put(entry.key, value));
        }
        return Map.copyOf(loaded);
    }

    /** Returns the problems of the assets that were last requested. */
    List<String> problems() {
        return entriesByKey.values().stream()
                .flatMap(loaded -> loaded.problems().stream())
                .toList();
    }
}
