package spindrift.simulation.assets;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.Island;
import spindrift.presets.coast.Surf;
import spindrift.simulation.cache.Memoized;
import spindrift.simulation.coast.BayIsland;
import spindrift.simulation.coast.CoastBed;
import spindrift.simulation.coast.Heightmap;
import spindrift.simulation.coast.HeightmapFile;
import spindrift.simulation.coast.LoadedCoast;
import spindrift.simulation.coast.ShoreMaps;
import spindrift.simulation.coast.ShorePoint;
import spindrift.simulation.coast.SurfIsland;
import spindrift.simulation.coast.Terrain;
import spindrift.simulation.sea.surf.SurfMaps;

/** Reads a coast's heightmap and computes its maps, and keeps each until its inputs change. For use by one thread. */
public final class CoastLoader {
    private static final Map<Island, Heightmap> ISLANDS = new ConcurrentHashMap<>();

    private final Memoized<HeightmapKey, LoadResult<Heightmap>> heightmap = new Memoized<>(CoastLoader::readHeightmap);
    private final Memoized<ShoreKey, ShoreMaps> shore = new Memoized<>(ShoreKey::compute);
    private final Memoized<ShoreKey, ShoreMaps> coarseShore = new Memoized<>(ShoreKey::compute);
    private final Memoized<BedKey, CoastBed> bed =
            new Memoized<>(key -> CoastBed.of(key.shore, key.bearings, SurfMaps.SAMPLES));
    private final Memoized<ShoreMaps, Optional<ShorePoint>> shorePoint =
            new Memoized<>(maps -> ShorePoint.nearest(maps, 0, 0));

    /** Where the shore camera stood for the last full maps. Coarse maps keep it, so that the camera does not jitter. */
    private Optional<ShorePoint> lastShorePoint = Optional.empty();

    private record HeightmapKey(FileVersion version, HeightmapFile file, Island island) {}

    private record ShoreKey(Terrain terrain, int samples) {
        ShoreMaps compute() {
            return new ShoreMaps(terrain, samples);
        }
    }

    private record BedKey(ShoreMaps shore, List<Double> bearings) {}

    /** Returns empty, and reports why, if the heightmap cannot be read. {@code bearings} are where the surf comes from. */
    public Optional<CoastBed> loadBed(Coast coast, List<Double> bearings, Consumer<String> problems) {
        return shoreKey(coast, problems).map(key -> bed.get(new BedKey(shore.get(key), bearings)));
    }

    Optional<LoadedCoast> load(Coast coast, List<Double> bearings, Consumer<String> problems) {
        return loadBed(coast, bearings, problems).map(loaded -> {
            lastShorePoint = shorePoint.get(loaded.shore());
            return new LoadedCoast(coast, loaded, lastShorePoint);
        });
    }

    /** Returns the full maps if they are ready, and otherwise coarse ones, which take a tenth of the time. */
    Optional<LoadedCoast> loadQuickly(Coast coast, List<Double> bearings, Consumer<String> problems) {
        return shoreKey(coast, problems).flatMap(key -> {
            if (shore.has(key) && bed.has(new BedKey(shore.get(key), bearings))) {
                return load(coast, bearings, unused -> {});
            }
            ShoreMaps maps = shore.has(key)
                    ? shore.get(key)
                    : coarseShore.get(new ShoreKey(key.terrain, Math.min(key.samples, SurfMaps.COARSE_SAMPLES)));
            return Optional.of(new LoadedCoast(
                    coast,
                    CoastBed.of(maps, bearings, SurfMaps.COARSE_SAMPLES),
                    lastShorePoint.or(() -> ShorePoint.nearest(maps, 0, 0))));
        });
    }

    private Optional<ShoreKey> shoreKey(Coast coast, Consumer<String> problems) {
        LoadResult<Heightmap> result = heightmap.get(new HeightmapKey(
                FileVersion.of(coast.get(Coast.HEIGHTMAP)), HeightmapFile.of(coast), coast.get(Coast.ISLAND)));
        result.problems().forEach(problems);
        result.value()
                .flatMap(Heightmap::noiseCauses)
                .ifPresent(causes ->
                        problems.accept(coast.get(Coast.HEIGHTMAP) + ": the heightmap looks like noise: " + causes));
        int samples = coast.get(Coast.SURF).get(Surf.SAMPLES).intValue();
        return result.value().map(map -> new ShoreKey(Terrain.of(map, coast), samples));
    }

    private static LoadResult<Heightmap> readHeightmap(HeightmapKey key) {
        return key.version.isBuiltIn()
                ? LoadResult.of(ISLANDS.computeIfAbsent(key.island, CoastLoader::generate))
                : LoadResult.read("heightmap", key.file.reference(), unused -> key.file.read());
    }

    private static Heightmap generate(Island island) {
        return switch (island) {
            case BAY -> BayIsland.generate();
            case SURF -> SurfIsland.generate();
        };
    }
}
