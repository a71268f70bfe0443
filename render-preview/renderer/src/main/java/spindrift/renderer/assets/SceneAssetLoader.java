package spindrift.renderer.assets;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.Plants;
import spindrift.renderer.land.KeyedCoastalFoam;
import spindrift.renderer.land.LandAssets;
import spindrift.renderer.land.PlantInstance;
import spindrift.renderer.land.PlantScatter;
import spindrift.renderer.land.TerrainSlopeMap;
import spindrift.renderer.sky.PanoramaImage;
import spindrift.renderer.water.BuiltInFoamMaps;
import spindrift.renderer.water.FoamTexture;
import spindrift.simulation.assets.FileVersion;
import spindrift.simulation.assets.LoadResult;
import spindrift.simulation.assets.WorldAssetLoader;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.cache.Memoized;
import spindrift.simulation.coast.Heightmap;
import spindrift.simulation.coast.LoadedCoast;
import spindrift.simulation.coast.ShoreMaps;
import spindrift.simulation.coast.Terrain;
import spindrift.simulation.io.image.FloatImage;
import spindrift.simulation.io.image.ImageFiles;
import spindrift.simulation.math.FloatGrid;

/** Loads {@link SceneAssets}, and caches each part until its settings or its file change. For use by one thread. */
public final class SceneAssetLoader {
    private static final Supplier<List<FloatGrid>> BUILT_IN_FOAM_MAPS = Memoized.once(BuiltInFoamMaps::maps);
    private static final Supplier<FoamTexture> DEFAULT_FOAM =
            Memoized.once(() -> new FoamTexture(BUILT_IN_FOAM_MAPS.get()));

    /** Shared by all loaders, as the built-in island is. */
    private static final Memoized<Heightmap, TerrainSlopeMap> ISLAND_SLOPES = new Memoized<>(TerrainSlopeMap::new);

    private final WorldAssetLoader worldLoader = new WorldAssetLoader();
    private final ScatterAndProbesLoader scatterAndProbes = new ScatterAndProbesLoader();
    private final LookPresetCache looks = new LookPresetCache();
    private final Memoized<Heightmap, TerrainSlopeMap> slopes = new Memoized<>(TerrainSlopeMap::new);
    private final Memoized<CoastalFoamKey, KeyedCoastalFoam> coastalFoam =
            new Memoized<>(key -> new KeyedCoastalFoam(key.shore, key.keys));
    private final Memoized<TreeKey, List<PlantInstance>> trees =
            new Memoized<>(key -> PlantScatter.trees(key.terrain, key.density));
    private final Memoized<List<FileVersion>, LoadResult<FoamTexture>> foam =
            new Memoized<>(SceneAssetLoader::readFoam);
    private final Memoized<FileVersion, LoadResult<PanoramaImage>> sky = new Memoized<>(SceneAssetLoader::readSky);

    private record CoastalFoamKey(ShoreMaps shore, List<KeyedCoastalFoam.Key> keys) {}

    private record TreeKey(Terrain terrain, double density) {}

    public SceneAssets load(SceneAssets.Request request) {
        return load(request, soFar -> {});
    }

    /** {@code onProgress} is called often during slow work. It may ask for the assets so far, and may throw to stop. */
    SceneAssets load(SceneAssets.Request request, Consumer<Supplier<SceneAssets>> onProgress) {
        return load(request, worldLoader.load(request.world()), onProgress);
    }

    /** The same, but a coast whose maps are not ready gets coarse ones, and keeps its scatter and probes. */
    SceneAssets loadQuickly(SceneAssets.Request request, Consumer<Supplier<SceneAssets>> onProgress) {
        return load(request, worldLoader.loadQuickly(request.world()), onProgress);
    }

    private SceneAssets load(
            SceneAssets.Request request, WorldAssets world, Consumer<Supplier<SceneAssets>> onProgress) {
        LoadResult<FoamTexture> maps =
                foam.get(request.foamMaps().stream().map(FileVersion::of).toList());
        LoadResult<PanoramaImage> panorama = sky.get(FileVersion.of(request.sky()));
        Map<String, Preset> lookPresets = looks.loadAll(request.looks());
        Optional<LandAssets> land = world.coast().map(this::land);
        List<String> problems = Stream.of(
                        world.problems(),
                        scatterAndProbes.loadModels(land),
                        maps.problems(),
                        panorama.problems(),
                        looks.problems())
                .flatMap(List::stream)
                .distinct()
                .toList();
        Function<ScatterAndProbes, SceneAssets> with = computed -> new SceneAssets(
                request, world, land, computed, maps.value().orElseThrow(), panorama.value(), lookPresets, problems);
        return with.apply(land.map(loaded ->
                        scatterAndProbes.compute(loaded, soFar -> onProgress.accept(() -> with.apply(soFar.get()))))
                .orElse(ScatterAndProbes.NONE));
    }

    private LandAssets land(LoadedCoast coast) {
        Coast settings = coast.settings();
        Terrain terrain = coast.shore().terrain();
        boolean builtIn = settings.get(Coast.HEIGHTMAP).isEmpty();
        return new LandAssets(
                coast,
                (builtIn ? ISLAND_SLOPES : slopes).get(terrain.map()),
                coastalFoam.get(new CoastalFoamKey(coast.shore(), KeyedCoastalFoam.keysOf(settings.get(Coast.SURF)))),
                trees.get(new TreeKey(terrain, settings.get(Coast.PLANTS).get(Plants.TREES))));
    }

    private static LoadResult<PanoramaImage> readSky(FileVersion file) {
        return file.isBuiltIn()
                ? LoadResult.empty()
                : LoadResult.read("sky image", file.reference(), PanoramaImage::read);
    }

    /** A map that cannot be read is replaced by the built-in one. */
    private static LoadResult<FoamTexture> readFoam(List<FileVersion> files) {
        if (files.stream().allMatch(FileVersion::isBuiltIn)) {
            return LoadResult.of(DEFAULT_FOAM.get());
        }
        List<FloatGrid> maps = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        for (FileVersion file : files) {
            int channel = maps.size();
            LoadResult<FloatImage> image = file.isBuiltIn()
                    ? LoadResult.empty()
                    : LoadResult.read(
                            "foam map", file.reference(), reference -> ImageFiles.read(reference, FoamTexture.LIMITS));
            problems.addAll(image.problems());
            maps.add(image.value()
                    .map(read -> read.channel(channel))
                    .orElseGet(() -> BUILT_IN_FOAM_MAPS.get().get(channel)));
        }
        return new LoadResult<>(Optional.of(new FoamTexture(maps)), problems);
    }
}
