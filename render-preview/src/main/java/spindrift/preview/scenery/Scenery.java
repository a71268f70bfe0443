package spindrift.preview.scenery;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.ship.Ship;
import spindrift.presets.ship.ShipModel;
import spindrift.presets.sky.Sky;
import spindrift.presets.water.FoamMaps;
import spindrift.presets.water.Water;
import spindrift.preview.flipbook.Flipbook;
import spindrift.preview.hull.Mesh;
import spindrift.preview.sea.SeaBed;
import spindrift.preview.sea.SeaState;
import spindrift.preview.sky.Panorama;
import spindrift.preview.sound.SoundBank;
import spindrift.preview.texture.FoamTexture;

/**
 * All of a world that is slow to get. It never changes, so one thread can make it for another.
 *
 * @param models the artist's ships that could be read, by their references
 * @param bake what plays in place of the live sea
 * @param problems the files that could not be used, each named, with the reason
 */
public record Scenery(
        Order order,
        Optional<Land> land,
        FoamTexture foam,
        Optional<Panorama> sky,
        Map<String, Mesh> models,
        SoundBank sounds,
        Optional<Flipbook> bake,
        List<String> problems) {
    /** The parts of a preset that its scenery depends on. */
    public record Order(
            Optional<Coast> coast,
            List<String> foamMaps,
            String sky,
            List<String> models,
            List<SoundBank.Wanted> sounds) {
        public static Order of(Preset preset) {
            FoamMaps maps = preset.get(Preset.WATER).get(Water.FOAM_MAPS);
            return new Order(
                    preset.get(Preset.COAST),
                    List.of(maps.get(FoamMaps.COARSE), maps.get(FoamMaps.SPARSE), maps.get(FoamMaps.MEDIUM)),
                    preset.get(Preset.SKY).get(Sky.IMAGE),
                    preset.get(Preset.SHIPS).stream()
                            .map(ship -> ship.get(Ship.MODEL).get(ShipModel.FILE))
                            .filter(file -> !file.isEmpty())
                            .distinct()
                            .toList(),
                    SoundBank.wantedBy(preset.get(Preset.WIND)));
        }
    }

    /** Makes a preset's scenery, and waits for it. */
    public static Scenery of(Preset preset) {
        return new SceneryMaker().make(Order.of(preset));
    }

    public Scenery playing(Flipbook flipbook) {
        return new Scenery(order, land, foam, sky, models, sounds, Optional.of(flipbook), problems);
    }

    /** The waves of a preset, or those of the bake that stands in for them. */
    public SeaState seaOf(Preset preset) {
        return bake.map(flipbook -> flipbook.seaOf(preset)).orElseGet(() -> SeaState.of(preset));
    }

    /** Why a file could not be used, such as "not used as the sound: it is empty". */
    public Optional<String> refusal(String reference) {
        String start = reference + ": ";
        return problems.stream()
                .filter(problem -> problem.startsWith(start + Loaded.NOT_USED))
                .map(problem -> problem.substring(start.length()))
                .findFirst();
    }

    public SeaBed bed() {
        return land.<SeaBed>map(Land::shore).orElse(SeaBed.NONE);
    }
}
