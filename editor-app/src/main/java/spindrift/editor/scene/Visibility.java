package spindrift.editor.scene;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import spindrift.presets.Preset;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.wind.Wind;
import spindrift.renderer.assets.SceneAssets;

/**
 * What is hidden or soloed in the viewport, by name. A solo hides the others of its kind, and a hidden emitter is muted.
 * None of it is saved or exported.
 */
public record Visibility(Set<Name> hidden, Set<Name> soloed) {
    public static final Visibility ALL = new Visibility(Set.of(), Set.of());

    public record Name(SceneKind kind, String text) {
        public static Name of(Preset preset, SceneItem item) {
            return new Name(item.kind(), SceneNames.of(preset, item));
        }
    }

    /** Shows some things if all are hidden, and otherwise hides them. */
    public Visibility toggleHidden(Collection<Name> names) {
        return new Visibility(toggled(hidden, names), soloed);
    }

    public Visibility toggleSolo(Collection<Name> names) {
        return new Visibility(hidden, toggled(soloed, names));
    }

    private static Set<Name> toggled(Set<Name> before, Collection<Name> names) {
        Set<Name> after = new HashSet<>(before);
        if (!after.addAll(names)) {
            after.removeAll(names);
        }
        return Set.copyOf(after);
    }

    /** Returns the indices of the entries of a kind that are hidden, or excluded by a solo. */
    public Set<Integer> excluded(Preset preset, SceneKind kind) {
        if (equals(ALL)) {
            return Set.of();
        }
        List<Name> names = SceneNames.of(preset, kind).stream()
                .map(text -> new Name(kind, text))
                .toList();
        boolean solo = names.stream().anyMatch(soloed::contains);
        return IntStream.range(0, names.size())
                .filter(i -> solo ? !soloed.contains(names.get(i)) : hidden.contains(names.get(i)))
                .boxed()
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Returns the preset without the excluded swells and zones. A soloed swell also flattens the wind's waves. */
    public Preset applyTo(Preset preset) {
        if (equals(ALL)) {
            return preset;
        }
        boolean swellAlone = SceneNames.of(preset, SceneKind.SWELL).stream()
                .anyMatch(text -> soloed.contains(new Name(SceneKind.SWELL, text)));
        return preset.update(
                        Preset.WIND,
                        wind -> wind.update(Wind.ZONES, zones -> without(zones, excluded(preset, SceneKind.ZONE))))
                .update(
                        Preset.SEA,
                        sea -> sea.update(Sea.SWELLS, swells -> without(swells, excluded(preset, SceneKind.SWELL)))
                                .update(
                                        Sea.KEYS.keys(),
                                        keys -> keys.stream()
                                                .map(key -> swellAlone ? key.with(SeaKey.HEIGHT, 0.0) : key)
                                                .toList()));
    }

    /** Returns a preset's assets without its coast, if that is hidden, and without the excluded spawners' pieces. */
    public SceneAssets applyTo(SceneAssets assets, Preset preset) {
        if (!excluded(preset, SceneKind.COAST).isEmpty()) {
            return assets.withoutCoast();
        }
        Set<Integer> spawners = excluded(preset, SceneKind.SPAWNER);
        return spawners.isEmpty()
                ? assets
                : assets.withScatters(without(assets.ashore().scatters(), spawners));
    }

    static <T> List<T> without(List<T> entries, Set<Integer> indices) {
        return IntStream.range(0, entries.size())
                .filter(i -> !indices.contains(i))
                .mapToObj(entries::get)
                .toList();
    }
}
