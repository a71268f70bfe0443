package spindrift.renderer.assets;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import spindrift.presets.Preset;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;
import spindrift.simulation.assets.FileVersion;
import spindrift.simulation.assets.LoadResult;
import spindrift.simulation.io.AssetException;

/** Opens the presets that zones take their look from, and keeps each until its file or an ancestor's changes. */
final class LookPresetCache {
    private final Map<String, Entry> entries = new LinkedHashMap<>();

    private record Entry(LoadResult<Preset> result, List<FileVersion> files) {
        /** One that failed is tried again, because the cause may be in a parent that is not known. */
        boolean isCurrent() {
            return result.value().isPresent()
                    && files.stream().allMatch(file -> file.equals(FileVersion.of(file.reference())));
        }
    }

    /** Returns those that can be opened, and forgets all others. */
    Map<String, Preset> loadAll(List<String> references) {
        entries.keySet().retainAll(references);
        entries.values().removeIf(entry -> !entry.isCurrent());
        Map<String, Preset> loaded = new HashMap<>();
        for (String reference : references) {
            entries.computeIfAbsent(reference, LookPresetCache::open)
                    .result
                    .value()
                    .ifPresent(preset -> loaded.put(reference, preset));
        }
        return Map.copyOf(loaded);
    }

    List<String> problems() {
        return entries.values().stream()
                .flatMap(entry -> entry.result.problems().stream())
                .toList();
    }

    private static Entry open(String reference) {
        FileVersion own = FileVersion.of(reference);
        LoadResult<Preset> result = LoadResult.read("zone's look", reference, LookPresetCache::read);
        Stream<FileVersion> ancestors = result.value().stream()
                .flatMap(preset -> preset.ancestorFiles().stream())
                .map(FileVersion::of);
        return new Entry(result, Stream.concat(Stream.of(own), ancestors).toList());
    }

    private static Preset read(String reference) throws AssetException {
        try {
            return PresetFiles.openReference(reference).preset();
        } catch (PresetException e) {
            throw new AssetException(String.valueOf(e.getMessage()).replace(reference + ": ", ""), e);
        }
    }
}
