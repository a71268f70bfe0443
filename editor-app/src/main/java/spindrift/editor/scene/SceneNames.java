package spindrift.editor.scene;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.ProbeBox;
import spindrift.presets.coast.Spawner;
import spindrift.presets.form.Group;
import spindrift.presets.form.Parameter;
import spindrift.presets.sea.Sea;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.Zone;

/** The names by which the outliner lists a preset's things. */
public final class SceneNames {
    private SceneNames() {}

    /** Returns the name of each entry of a kind, or the one name of a section. */
    public static List<String> of(Preset preset, SceneKind kind) {
        Wind wind = preset.get(Preset.WIND);
        Optional<Coast> coast = preset.get(Preset.COAST);
        return switch (kind) {
            case PRESET -> List.of(preset.get(Preset.NAME));
            case SWELL ->
                IntStream.rangeClosed(1, preset.get(Preset.SEA).get(Sea.SWELLS).size())
                        .mapToObj(number -> kind + " " + number)
                        .toList();
            case ZONE -> names(wind.get(Wind.ZONES), Zone.NAME);
            case EMITTER -> names(wind.get(Wind.EMITTERS), Emitter.NAME);
            case SPAWNER -> names(coast.map(land -> land.get(Coast.SPAWNERS)).orElse(List.of()), Spawner.NAME);
            case PROBE_BOX ->
                names(coast.map(land -> land.get(Coast.PROBE_BOXES)).orElse(List.of()), ProbeBox.NAME);
            case SHIP -> names(preset.get(Preset.SHIPS), Ship.NAME);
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

    private static <E extends Group<E>> List<String> names(List<E> entries, Parameter<E, String> name) {
        return entries.stream().map(entry -> entry.get(name)).toList();
    }
}
