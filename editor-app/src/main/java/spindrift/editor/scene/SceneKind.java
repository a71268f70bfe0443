package spindrift.editor.scene;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.kordamp.ikonli.feather.Feather;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.sea.Sea;
import spindrift.presets.wind.Wind;

/** A kind of thing in the outliner: a section of the preset, or an entry of one of its lists. */
public enum SceneKind {
    PRESET("Preset", "name", Feather.FILE),
    SEA("Sea", "sea", Feather.ACTIVITY),
    SWELL("Swell", "sea.swells[", Feather.CHEVRONS_RIGHT),
    WATER("Water", "water", Feather.DROPLET),
    SKY("Sky", "sky", Feather.SUN),
    WIND("Wind", "wind", Feather.WIND),
    ZONE("Zone", "wind.zones[", Feather.TARGET),
    SOUND("Sound", "wind.sound|wind.seaSound", Feather.VOLUME_2),
    EMITTER("Emitter", "wind.emitters[", Feather.RADIO),
    COAST("Coast", "coast", Feather.MAP),
    SPAWNER("Spawner", "coast.spawners[", Feather.LOADER),
    PROBE_BOX("Probe box", "coast.probeBoxes[", Feather.BOX),
    SHIPS("Ships", "ships|wake", Feather.ANCHOR),
    SHIP("Ship", "ships[", Feather.NAVIGATION);

    private final String label;
    private final String paths;
    private final Feather icon;

    /** {@code paths} are the starts of the JSON paths of its settings, separated by bars. */
    SceneKind(String label, String paths, Feather icon) {
        this.label = label;
        this.paths = paths;
        this.icon = icon;
    }

    /** Returns the kind that has the setting at a JSON path. */
    public static Optional<SceneKind> ofPath(String path) {
        // A kind comes after those that contain it, so the last match is the closest.
        return Arrays.stream(values())
                .filter(kind -> Arrays.stream(kind.paths.split("\\|", -1)).anyMatch(path::startsWith))
                .reduce((outer, inner) -> inner);
    }

    /** Returns the section that it is listed under, or itself if it is one. */
    public SceneKind section() {
        return switch (this) {
            case SWELL -> SEA;
            case ZONE -> WIND;
            case EMITTER -> SOUND;
            case SPAWNER, PROBE_BOX -> COAST;
            case SHIP -> SHIPS;
            default -> this;
        };
    }

    /** Returns a preset's things of this kind. A section that every preset has is its own one entry. */
    List<?> entriesIn(Preset preset) {
        Optional<Coast> coast = preset.get(Preset.COAST);
        return switch (this) {
            case SWELL -> preset.get(Preset.SEA).get(Sea.SWELLS);
            case ZONE -> preset.get(Preset.WIND).get(Wind.ZONES);
            case EMITTER -> preset.get(Preset.WIND).get(Wind.EMITTERS);
            case COAST -> coast.stream().toList();
            case SPAWNER -> coast.map(land -> land.get(Coast.SPAWNERS)).orElse(List.of());
            case PROBE_BOX -> coast.map(land -> land.get(Coast.PROBE_BOXES)).orElse(List.of());
            case SHIP -> preset.get(Preset.SHIPS);
            default -> List.of(this);
        };
    }

    public boolean isEntry() {
        return section() != this;
    }

    /** Returns whether it can be hidden or, if it is a sound, muted. */
    public boolean canBeHidden() {
        return this == COAST || (isEntry() && this != PROBE_BOX);
    }

    public Feather icon() {
        return icon;
    }

    /** Returns the label for the middle of a sentence. */
    public String noun() {
        return label.toLowerCase(Locale.ROOT);
    }

    @Override
    public String toString() {
        return label;
    }
}
