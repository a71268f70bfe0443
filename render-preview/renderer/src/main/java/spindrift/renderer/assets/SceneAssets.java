package spindrift.renderer.assets;

import java.util.List;
import java.util.Optional;
import spindrift.presets.Preset;
import spindrift.presets.sky.Sky;
import spindrift.presets.water.FoamMaps;
import spindrift.presets.water.Water;
import spindrift.renderer.land.LandAssets;
import spindrift.renderer.sky.PanoramaImage;
import spindrift.renderer.water.FoamTexture;
import spindrift.simulation.assets.LoadResult;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.sea.BakedSea;

/**
 * The simulation's assets, and those that only the picture needs. It is immutable, so one thread can load it for another.
 *
 * @param problems a message for each file that could not be used, which names it; those of {@code world} too
 */
public record SceneAssets(
        Request request,
        WorldAssets world,
        Optional<LandAssets> land,
        FoamTexture foam,
        Optional<PanoramaImage> sky,
        List<String> problems) {
    /** The values of a preset that {@link SceneAssetLoader} reads. An edit that leaves them equal needs no loading. */
    public record Request(WorldAssets.Request world, List<String> foamMaps, String sky) {
        public static Request of(Preset preset) {
            FoamMaps maps = preset.get(Preset.WATER).get(Water.FOAM_MAPS);
            return new Request(
                    WorldAssets.Request.of(preset),
                    List.of(maps.get(FoamMaps.COARSE), maps.get(FoamMaps.SPARSE), maps.get(FoamMaps.MEDIUM)),
                    preset.get(Preset.SKY).get(Sky.IMAGE));
        }
    }

    /** Loads a preset's assets on this thread. */
    public static SceneAssets of(Preset preset) {
        return new SceneAssetLoader().load(Request.of(preset));
    }

    public SceneAssets withBake(BakedSea bake) {
        return new SceneAssets(request, world.withBake(bake), land, foam, sky, problems);
    }

    /** Returns why a file could not be used, such as "not used as the sound: it is empty". */
    public Optional<String> failureReason(String reference) {
        String start = reference + ": ";
        return problems.stream()
                .filter(problem -> problem.startsWith(start + LoadResult.NOT_USED))
                .map(problem -> problem.substring(start.length()))
                .findFirst();
    }
}
