package spindrift.renderer.frame;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import spindrift.presets.Preset;
import spindrift.presets.water.Ramps;
import spindrift.presets.water.Water;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.Zone;

/**
 * The looks that one frame shows.
 *
 * @param own the preset's
 * @param byZone those that zones take from other presets, by the zone's index, in rising order
 */
public record Looks(Look own, SortedMap<Integer, Look> byZone) {
    /** What colours the water. */
    public record Look(Ramps ramps, Water water) {
        static Look of(Preset preset) {
            return new Look(preset.get(Preset.RAMPS), preset.get(Preset.WATER));
        }
    }

    /** Takes the presets that zones name, by their references. Each is shown at the force of the preset that has the zone. */
    public static Looks of(Preset preset, Map<String, Preset> lookPresets) {
        SortedMap<Integer, Look> byZone = new TreeMap<>();
        List<Zone> zones = preset.get(Preset.WIND).get(Wind.ZONES);
        for (int i = 0; i < zones.size(); i++) {
            Preset other = lookPresets.get(zones.get(i).get(Zone.LOOK));
            if (other != null) {
                byZone.put(i, Look.of(other.with(Preset.FORCE, preset.get(Preset.FORCE))));
            }
        }
        return new Looks(Look.of(preset), byZone);
    }

    /** Returns the preset's ramps, and then each zone's. */
    public List<Ramps> allRamps() {
        return Stream.concat(Stream.of(own), byZone.values().stream())
                .map(Look::ramps)
                .toList();
    }
}
