package spindrift.editor.scene;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.presets.Preset;
import spindrift.presets.coast.ProbeBox;
import spindrift.presets.coast.Spawner;
import spindrift.presets.form.Group;
import spindrift.presets.form.Parameter;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Zone;

/** The names by which the outliner lists a preset's things. */
public final class SceneNames {
    private SceneNames() {}

    /** Returns the name of each entry of a kind, or the one name of a section. */
    public static List<String> of(Preset preset, SceneKind kind) {
        List<?> entries = kind.entriesIn(preset);
        return switch (kind) {
            case PRESET -> List.of(preset.get(Preset.NAME));
            case SWELL ->
                IntStream.rangeClosed(1, entries.size())
                        .mapToObj(number -> kind + " " + number)
                        .toList();
            case ZONE -> names(entries, Zone.class, Zone.NAME);
            case EMITTER -> names(entries, Emitter.class, Emitter.NAME);
            case SPAWNER -> names(entries, Spawner.class, Spawner.NAME);
            case PROBE_BOX -> names(entries, ProbeBox.class, ProbeBox.NAME);
            case SHIP -> names(entries, Ship.class, Ship.NAME);
            default -> List.of(kind.toString());
        };
    }

    /** Returns an empty string if the item is gone. */
    public static String of(Preset preset, SceneItem item) {
        List<String> names = of(preset, item.kind());
        return item.index() >= 0 && item.index() < names.size() ? names.get(item.index()) : "";
    }

    /** Returns all items, each section followed by its entries. */
    public static List<SceneItem> items(Preset preset) {
        return Arrays.stream(SceneKind.values())
                .flatMap(kind ->
                        IntStream.range(0, of(preset, kind).size()).mapToObj(index -> new SceneItem(kind, index)))
                .toList();
    }

    private static <E extends Group<E>> List<String> names(List<?> entries, Class<E> type, Parameter<E, String> name) {
        return entries.stream().map(entry -> type.cast(entry).get(name)).toList();
    }
}
