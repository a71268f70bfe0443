package spindrift.simulation.assets;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.Surf;
import spindrift.simulation.cache.Memoized;
import spindrift.simulation.coast.BuiltInIsland;
import spindrift.simulation.coast.Heightmap;
import spindrift.simulation.coast.LoadedCoast;
import spindrift.simulation.coast.ShoreMaps;
import spindrift.simulation.coast.ShorePoint;
import spindrift.simulation.coast.Terrain;
import spindrift.simulation.io.NativeDecoders;
import spindrift.simulation.io.model.Mesh;
import spindrift.simulation.io.model.ModelDecoder;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.sound.SoundBank;

/** Loads {@link WorldAssets}, and caches each part until its settings or its file change. For use by one thread. */
public final class WorldAssetLoader {
    private static final Supplier<Heightmap> ISLAND = Memoized.once(BuiltInIsland::generate);

    private final Memoized<HeightmapKey, LoadResult<Heightmap>> heightmap =
            new Memoized<>(WorldAssetLoader::readHeightmap);
    private final Memoized<ShoreKey, ShoreMaps> shore = new Memoized<>(key -> new ShoreMaps(key.terrain, key.samples));
    private final Memoized<ShoreMaps, Optional<ShorePoint>> shorePoint =
            new Memoized<>(maps -> ShorePoint.nearest(maps, 0, 0));
    private final AssetCache<String, Mesh> models = new AssetCache<>(file -> file, WorldAssetLoader::readModel);
    private final AssetCache<SoundBank.FileKey, SoundClip> sounds = new AssetCache<>(
            SoundBank.FileKey::reference, key -> LoadResult.read("sound", key.reference(), key.role()::read));

    private record HeightmapKey(FileVersion file, int rawWidth) {}

    private record ShoreKey(Terrain terrain, int samples) {}

    public WorldAssets load(WorldAssets.Request request) {
        List<String> problems = new ArrayList<>();
        Optional<LoadedCoast> coast = request.coast()
                .flatMap(settings -> loadShore(settings, problems::add)
                        .map(maps -> new LoadedCoast(settings, maps, shorePoint.get(maps))));
        Map<String, Mesh> meshes = models.loadAll(request.models());
        SoundBank bank = new SoundBank(sounds.loadAll(request.sounds()));
        problems.addAll(models.problems());
        problems.addAll(sounds.problems());
        return new WorldAssets(coast, meshes, bank, Optional.empty(), List.copyOf(problems));
    }

    /** Loads only what the waves need of a coast. Returns empty, and reports why, if its heightmap cannot be read. */
    public Optional<ShoreMaps> loadShore(Coast coast, Consumer<String> problems) {
        LoadResult<Heightmap> result = heightmap.get(new HeightmapKey(
                FileVersion.of(coast.get(Coast.HEIGHTMAP)),
                coast.get(Coast.WIDTH).intValue()));
        result.problems().forEach(problems);
        int samples = coast.get(Coast.SURF).get(Surf.SAMPLES).intValue();
        return result.value().map(map -> shore.get(new ShoreKey(Terrain.of(map, coast), samples)));
    }

    private static LoadResult<Heightmap> readHeightmap(HeightmapKey key) {
        return key.file.isBuiltIn()
                ? LoadResult.of(ISLAND.get())
                : LoadResult.read("heightmap", key.file.reference(), file -> Heightmap.read(file, key.rawWidth));
    }

    private static LoadResult<Mesh> readModel(String file) {
        List<String> problems = new ArrayList<>();
        LoadResult<Mesh> mesh = LoadResult.read(
                "ship's model",
                file,
                reference -> NativeDecoders.find(ModelDecoder.class, "a 3D model")
                        .read(reference, warning -> problems.add(reference + ": " + warning)));
        problems.addAll(mesh.problems());
        return new LoadResult<>(mesh.value(), problems);
    }
}
