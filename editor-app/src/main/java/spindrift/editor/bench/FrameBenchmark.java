package spindrift.editor.bench;

import java.util.ArrayList;
import java.util.List;
import spindrift.presets.Preset;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;
import spindrift.presets.form.ValueType;
import spindrift.presets.wind.Wind;
import spindrift.preview.Quality;
import spindrift.renderer.Renderer;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.frame.FrameSettings;
import spindrift.renderer.gl.NoGlException;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.ship.ShipBody;
import spindrift.simulation.world.World;
import tools.jackson.databind.node.ObjectNode;

/** Times whole frames, with no window. */
public final class FrameBenchmark {
    private static final double STEP_SECONDS = 1.0 / 30;
    private static final double WARM_UP_SECONDS = 4;
    private static final double MEASURED_SECONDS = 4;

    private static final int BASE_SHIPS = 3;

    private static final int BASE_DEBRIS = 50;

    private static final int BASE_EMITTERS = 10;

    /** The time for one frame, s: in total, and for the simulation alone. */
    private record Cost(double frame, double simulation) {}

    private FrameBenchmark() {}

    /** Measures water alone at 1280×720, including readback. {@code bin/verify-godot benchmark} draws the same view. */
    public static ObjectNode water() throws NoGlException, PresetException {
        try (Renderer renderer = Renderer.open()) {
            FrameSettings settings = FrameSettings.plain(CameraMode.ORBIT.camera(), 1280, 720);
            Preset sea = PresetFiles.find("open-sea").preset().atForce(7).with(Preset.SHIPS, List.of());
            Cost normal = cost(renderer, new World(sea, Quality.NORMAL, 0), settings);
            Cost high = cost(renderer, new World(sea, Quality.HIGH, 0), settings);
            return ValueType.JSON
                    .objectNode()
                    .put("renderer", renderer.device())
                    .put("normalMs", BenchStatistics.of(1000 * normal.frame))
                    .put("highMs", BenchStatistics.of(1000 * high.frame));
        }
    }

    /** Measures frames at 1920×1080, including readback. */
    public static ObjectNode fullHd() throws NoGlException, PresetException {
        try (Renderer renderer = Renderer.open()) {
            FrameSettings settings = FrameSettings.plain(CameraMode.ORBIT.camera(), 1920, 1080);
            Preset storm = PresetFiles.find("hurricane").preset().with(Preset.SHIPS, BenchPresets.ships(BASE_SHIPS));
            Cost water = cost(
                    renderer, new World(Preset.defaults().with(Preset.SHIPS, List.of()), Quality.NORMAL, 0), settings);
            Cost full = cost(renderer, new World(storm, Quality.NORMAL, 0), settings);
            return ValueType.JSON
                    .objectNode()
                    .put("renderer", renderer.device())
                    .put("waterFps", BenchStatistics.of(1 / water.frame))
                    .put("waterSimulationMs", BenchStatistics.of(1000 * water.simulation))
                    .put("stormFps", BenchStatistics.of(1 / full.frame))
                    .put("stormSimulationMs", BenchStatistics.of(1000 * full.simulation));
        }
    }

    /** Measures a scene with ships, debris, vorticles and emitters, and one with ten times as many of each. */
    public static ObjectNode load() throws NoGlException {
        try (Renderer renderer = Renderer.open()) {
            FrameSettings settings = FrameSettings.plain(CameraMode.AERIAL.camera(), 480, 270);
            World heavy = loaded(10);
            Cost tenfold = cost(renderer, heavy, settings);
            Cost base = cost(renderer, loaded(1), settings);
            return ValueType.JSON
                    .objectNode()
                    .put("ships", heavy.fleet().ships().size())
                    .put("debris", heavy.fleet().debris().pieces().size())
                    .put("vorticles", heavy.wind().field().eddies().size())
                    .put(
                            "emitters",
                            heavy.preset().get(Preset.WIND).get(Wind.EMITTERS).size())
                    .put("baseMs", BenchStatistics.of(1000 * base.frame))
                    .put("tenfoldMs", BenchStatistics.of(1000 * tenfold.frame))
                    .put("baseSimulationMs", BenchStatistics.of(1000 * base.simulation))
                    .put("tenfoldSimulationMs", BenchStatistics.of(1000 * tenfold.simulation));
        }
    }

    private static World loaded(int times) {
        World world = new World(BenchPresets.crowded(times * BASE_SHIPS, times * BASE_EMITTERS), Quality.NORMAL, 0);
        List<ShipBody> shipBodies = world.fleet().ships();
        for (int i = 0;
                i < times * BASE_DEBRIS && world.fleet().debris().pieces().size() < times * BASE_DEBRIS;
                i++) {
            world.fleet().debris().throwOverboard(shipBodies.get(i % shipBodies.size()));
        }
        return world;
    }

    private static Cost cost(Renderer renderer, World world, FrameSettings settings) {
        SceneAssets assets = SceneAssets.of(world.preset());
        ArgbImage picture = new ArgbImage(settings.width(), settings.height());
        List<Cost> costs = new ArrayList<>();
        for (double seconds : new double[] {WARM_UP_SECONDS, MEASURED_SECONDS}) {
            costs.clear();
            for (double end = now() + seconds; now() < end; ) {
                double start = now();
                world.advance(world.preset(), world.time() + STEP_SECONDS);
                double simulated = now();
                renderer.draw(world, assets, settings);
                renderer.read(picture);
                costs.add(new Cost(now() - start, simulated - start));
            }
        }
        return new Cost(
                BenchStatistics.percentile(costs.stream().map(Cost::frame).toList(), 0.5),
                BenchStatistics.percentile(costs.stream().map(Cost::simulation).toList(), 0.5));
    }

    private static double now() {
        return System.nanoTime() / 1e9;
    }
}
