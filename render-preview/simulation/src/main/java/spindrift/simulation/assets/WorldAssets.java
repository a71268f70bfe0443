package spindrift.simulation.assets;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.ship.Ship;
import spindrift.presets.ship.ShipModel;
import spindrift.simulation.coast.LoadedCoast;
import spindrift.simulation.io.model.Mesh;
import spindrift.simulation.sea.BakedSea;
import spindrift.simulation.sea.SeaBed;
import spindrift.simulation.sea.SeaState;
import spindrift.simulation.sound.SoundBank;

/**
 * What the simulation needs from files or is slow to compute. It is immutable, so one thread can load it for another.
 *
 * @param models the ship models that could be read, by file
 * @param bake what plays in place of the FFT sea
 * @param problems a message for each file that could not be used, which names it
 */
public record WorldAssets(
        Optional<LoadedCoast> coast,
        Map<String, Mesh> models,
        SoundBank sounds,
        Optional<BakedSea> bake,
        List<String> problems) {
    /** All that {@link WorldAssetLoader} knows of a preset. An edit that leaves it equal needs no loading. */
    public record Request(
            Optional<Coast> coast, List<Double> surfBearings, List<String> models, List<SoundBank.FileKey> sounds) {
        public static Request of(Preset preset) {
            List<String> models = preset.get(Preset.SHIPS).stream()
                    .map(ship -> ship.get(Ship.MODEL).get(ShipModel.FILE))
                    .filter(file -> !file.isEmpty())
                    .distinct()
                    .toList();
            Optional<Coast> coast = preset.get(Preset.COAST);
            return new Request(
                    coast,
                    coast.isPresent() ? SeaState.surfBearings(preset) : List.of(),
                    models,
                    SoundBank.filesOf(preset.get(Preset.WIND)));
        }
    }

    /** Loads a preset's assets on this thread. */
    public static WorldAssets of(Preset preset) {
        return new WorldAssetLoader().load(Request.of(preset));
    }

    public WorldAssets withBake(BakedSea baked) {
        return new WorldAssets(coast, models, sounds, Optional.of(baked), problems);
    }

    /** Returns the waves of a preset, or those of the bake that replaces them. */
    public SeaState seaOf(Preset preset) {
        return bake.map(baked -> baked.seaOf(preset)).orElseGet(() -> SeaState.of(preset));
    }

    public SeaBed bed() {
        return coast.<SeaBed>map(LoadedCoast::bed).orElse(SeaBed.NONE);
    }
}
