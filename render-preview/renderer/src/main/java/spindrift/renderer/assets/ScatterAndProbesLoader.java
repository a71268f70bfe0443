package spindrift.renderer.assets;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.Spawner;
import spindrift.renderer.land.LandAssets;
import spindrift.renderer.scatter.Scatter;
import spindrift.renderer.scatter.SpawnerScatter;
import spindrift.simulation.coast.Terrain;

/** Computes {@link ScatterAndProbes}, and offers what there is so far while it works. For use by one thread. */
final class ScatterAndProbesLoader {
    private final List<ScatterLoader> scatters = new ArrayList<>();
    private final ProbeLoader probes = new ProbeLoader();

    /** Reads the spawners' models, and returns the problems with them. It must come before {@link #compute}. */
    List<String> loadModels(Optional<LandAssets> land) {
        List<Spawner> spawners = land.map(ScatterAndProbesLoader::spawnersOf).orElse(List.of());
        scatters.subList(Math.min(spawners.size(), scatters.size()), scatters.size())
                .clear();
        List<String> problems = new ArrayList<>();
        for (int i = 0; i < spawners.size(); i++) {
            if (i == scatters.size()) {
                scatters.add(new ScatterLoader());
            }
            problems.addAll(scatters.get(i).loadModel(spawners.get(i)));
        }
        return problems;
    }

    /** {@code onProgress} is called often during slow work. It may ask for the result so far, and may throw to stop. */
    ScatterAndProbes compute(LandAssets land, Consumer<Supplier<ScatterAndProbes>> onProgress) {
        if (land.coast().isCoarse()) {
            return current(land, Optional.of(new ScatterAndProbes.Progress("Computing the surf", 0)));
        }
        Terrain terrain = land.shore().terrain();
        List<Spawner> spawners = spawnersOf(land);
        List<Scatter> earlier = new ArrayList<>();
        for (int i = 0; i < spawners.size(); i++) {
            Spawner spawner = spawners.get(i);
            String task = "Settling " + spawner.get(Spawner.NAME);
            scatters.get(i)
                    .settle(
                            spawner,
                            terrain,
                            earlier,
                            (fraction, showFalling) -> onProgress.accept(() -> {
                                showFalling.run();
                                return current(land, Optional.of(new ScatterAndProbes.Progress(task, fraction)));
                            }));
            earlier.add(scatters.get(i).current(spawner, terrain));
        }
        probes.compute(
                land.settings().get(Coast.PROBE_BOXES),
                terrain,
                land.trees(),
                fraction -> onProgress.accept(() -> current(
                        land, Optional.of(new ScatterAndProbes.Progress("Computing sky occlusion", fraction)))));
        return current(land, Optional.empty());
    }

    private ScatterAndProbes current(LandAssets land, Optional<ScatterAndProbes.Progress> progress) {
        List<Spawner> spawners = spawnersOf(land);
        List<SpawnerScatter> shown = IntStream.range(0, spawners.size())
                .mapToObj(i -> new SpawnerScatter(
                        spawners.get(i),
                        scatters.get(i).current(spawners.get(i), land.shore().terrain())))
                .toList();
        return new ScatterAndProbes(shown, probes.current(), progress);
    }

    private static List<Spawner> spawnersOf(LandAssets land) {
        return land.settings().get(Coast.SPAWNERS);
    }
}
