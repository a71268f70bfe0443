package spindrift.editor.tool;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.storage.EditorSettings;
import spindrift.presets.file.JsonSnippet;
import spindrift.presets.file.PresetException;
import spindrift.presets.form.Decimals;
import spindrift.presets.ramp.Ramp;

/** The built-in and user-saved ramps to start from, grouped by the ramp that they are for. */
record RampSwatches(EditorSettings settings) {
    private static final Map<String, List<Map.Entry<String, String>>> BUILT_IN = Map.of(
            "tint",
                    List.of(
                            Map.entry("Lagoon", colors("#9ff0d8", "#1fc0c0", "#0a78a8", "#06386e")),
                            Map.entry("North Atlantic", colors("#7cc0ac", "#2a6660", "#10343c", "#081c26")),
                            Map.entry("Mediterranean", colors("#70d8d8", "#1888b8", "#0a4888", "#04204c")),
                            Map.entry("Estuary", colors("#b0a878", "#707448", "#44502f", "#28321f"))),
            "foam",
                    List.of(
                            Map.entry("Fine lace", colors("#000000", "#800810", "#c02840", "#ff6080")),
                            Map.entry("Thick cream", colors("#000000", "#e0c060", "#ffffc0", "#ffffff"))));

    private static String colors(String... hexes) {
        return IntStream.range(0, hexes.length)
                .mapToObj(i -> "{\"at\": " + Decimals.text(Decimals.round(i / (hexes.length - 1.0), 2))
                        + ", \"color\": \"" + hexes[i] + "\"}")
                .collect(Collectors.joining(", ", "{\"stops\": [", "]}"));
    }

    /** Returns the swatches by name, leaving out any that cannot be read. */
    <V> Map<String, Ramp<V>> of(ParameterBinding<Ramp<V>> ramp) {
        Map<String, Ramp<V>> found = new LinkedHashMap<>();
        List<Map.Entry<String, String>> texts = new ArrayList<>(BUILT_IN.getOrDefault(key(ramp), List.of()));
        List<String> saved = settings.list("swatch." + key(ramp));
        IntStream.range(0, saved.size()).forEach(i -> texts.add(Map.entry("Yours " + (i + 1), saved.get(i))));
        for (Map.Entry<String, String> text : texts) {
            try {
                found.put(text.getKey(), JsonSnippet.read(text.getKey(), ramp.type(), text.getValue()));
            } catch (PresetException damaged) {
                // The settings were edited by hand, or by a newer Spindrift.
            }
        }
        return found;
    }

    /** Saves the current ramp as a swatch, or deletes that swatch if it is already saved. */
    <V> void toggle(ParameterBinding<Ramp<V>> ramp) {
        List<String> saved = new ArrayList<>(settings.list("swatch." + key(ramp)));
        if (!saved.remove(JsonSnippet.write(ramp.type(), ramp.get()))) {
            saved.add(JsonSnippet.write(ramp.type(), ramp.get()));
        }
        settings.putList("swatch." + key(ramp), saved);
    }

    <V> boolean isSaved(ParameterBinding<Ramp<V>> ramp) {
        return settings.list("swatch." + key(ramp)).contains(JsonSnippet.write(ramp.type(), ramp.get()));
    }

    private static String key(ParameterBinding<?> ramp) {
        return ramp.label().toLowerCase(Locale.ROOT);
    }
}
