package spindrift.renderer.assets;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import spindrift.presets.Preset;
import spindrift.presets.sky.Sky;
import spindrift.presets.water.FoamMaps;
import spindrift.presets.water.Water;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.Zone;
import spindrift.renderer.land.LandAssets;
import spindrift.renderer.scatter.SpawnerScatter;
import spindrift.renderer.sky.PanoramaImage;
import spindrift.renderer.water.FoamTexture;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.coast.LoadedCoast;
import spindrift.simulation.sea.BakedSea;

/**
 * The simulation's assets, and those that only the picture needs. It is immutable, so one thread can load it for another.
 *
 * @param looks the presets that zones take their look from, by reference
 * @param problems a message for each file that could not be used, which names it; those of {@code world} too
 */
public record SceneAssets(
        Request request,
        WorldAssets world,
        Optional<LandAssets> land,
        ScatterAndProbes scatterAndProbes,
        FoamTexture foam,
        Optional<PanoramaImage> sky,
        Map<String, Preset> looks,
        List<String> problems) {
    /** The values of a preset that {@link SceneAssetLoader} reads. An edit that leaves them equal needs no loading. */
    public record Request(WorldAssets.Request world, List<String> foamMaps, String sky, List<String> looks) {
        public static Request of(Preset preset) {
            FoamMaps maps = preset.get(Preset.WATER).get(Water.FOAM_MAPS);
            return new Request(
                    WorldAssets.Request.of(preset),
                    List.of(maps.get(FoamMaps.COARSE), maps.get(FoamMaps.SPARSE), maps.get(FoamMaps.MEDIUM)),
                    preset.get(Preset.SKY).get(Sky.IMAGE),
                    preset.get(Preset.WIND).get(Wind.ZONES).stream()
                            .map(zone -> zone.get(Zone.LOOK))
                            .filter(look -> !look.isEmpty())
                            .distinct()
                            .toList());
        }
    }

    /** Loads a preset's assets on this thread. */
    public static SceneAssets of(Preset preset) {
        return new SceneAssetLoader().load(Request.of(preset));
    }

    /** Returns whether the coast's maps are coarse ones, which stand in while the full ones are computed. */
    public boolean isCoarse() {
        return world.coast().filter(LoadedCoast::isCoarse).isPresent();
    }

    public SceneAssets withBake(BakedSea bake) {
        return new SceneAssets(request, world.withBake(bake), land, scatterAndProbes, foam, sky, looks, problems);
    }

    public SceneAssets withoutCoast() {
        WorldAssets openSea =
                new WorldAssets(Optional.empty(), world.models(), world.sounds(), world.bake(), world.problems());
        return new SceneAssets(request, openSea, Optional.empty(), ScatterAndProbes.NONE, foam, sky, looks, problems);
    }

    public SceneAssets withScatters(List<SpawnerScatter> scatters) {
        return new SceneAssets(
                request,
                world,
                land,
                new ScatterAndProbes(scatters, scatterAndProbes.occlusion(), scatterAndProbes.progress()),
                foam,
                sky,
                looks,
                problems);
    }

    /** Returns the problem with a file that starts with some words, such as "not used as the sound: it is empty". */
    public Optional<String> problemOf(String reference, String firstWords) {
        String start = reference + ": ";
        return problems.stream()
                .filter(problem -> problem.startsWith(start + firstWords))
                .map(problem -> problem.substring(start.length()))
                .findFirst();
    }
}
