package spindrift.editor.scene;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import spindrift.presets.Preset;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.wind.Wind;
import spindrift.renderer.assets.SceneAssets;

/**
 * What is hidden or soloed in the viewport. A solo hides the others of its kind, and a hidden emitter is muted. None of it
 * is saved or exported.
 */
public record Visibility(Set<SceneItem> hidden, Set<SceneItem> soloed) {
    public static final Visibility ALL = new Visibility(Set.of(), Set.of());

    /** Shows some things if all are hidden, and otherwise hides them. */
    public Visibility toggleHidden(Collection<SceneItem> items) {
        return new Visibility(toggled(hidden, items), soloed);
    }

    public Visibility toggleSolo(Collection<SceneItem> items) {
        return new Visibility(hidden, toggled(soloed, items));
    }

    private static Set<SceneItem> toggled(Set<SceneItem> before, Collection<SceneItem> items) {
        Set<SceneItem> after = new HashSet<>(before);
        if (!after.addAll(items)) {
            after.removeAll(items);
        }
        return Set.copyOf(after);
    }

    /** Returns the same things after an edit, which may have removed some or moved them in their lists. */
    public Visibility following(Preset before, Preset after) {
        UnaryOperator<Set<SceneItem>> follow = items -> items.stream()
                .flatMap(item -> item.following(before, after).stream())
                .collect(Collectors.toUnmodifiableSet());
        return equals(ALL) ? this : new Visibility(follow.apply(hidden), follow.apply(soloed));
    }

    /** Returns the indices of the entries of a kind that are hidden, or excluded by a solo. */
    public Set<Integer> excluded(Preset preset, SceneKind kind) {
        boolean solo = hasSolo(kind);
        return IntStream.range(0, kind.entriesIn(preset).size())
                .filter(i -> solo ? !soloed.contains(new SceneItem(kind, i)) : hidden.contains(new SceneItem(kind, i)))
                .boxed()
                .collect(Collectors.toUnmodifiableSet());
    }

    private boolean hasSolo(SceneKind kind) {
        return soloed.stream().anyMatch(item -> item.kind() == kind);
    }

    /** Returns the preset without the excluded swells and zones. A soloed swell also flattens the wind's waves. */
    public Preset applyTo(Preset preset) {
        if (equals(ALL)) {
            return preset;
        }
        boolean swellAlone = hasSolo(SceneKind.SWELL);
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
                : assets.withScatters(without(assets.scatterAndProbes().scatters(), spawners));
    }

    static <T> List<T> without(List<T> entries, Set<Integer> indices) {
        return IntStream.range(0, entries.size())
                .filter(i -> !indices.contains(i))
                .mapToObj(entries::get)
                .toList();
    }
}
