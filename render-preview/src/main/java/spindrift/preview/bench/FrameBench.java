package spindrift.preview.bench;

import java.util.ArrayList;
import java.util.List;
import spindrift.presets.Preset;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;
import spindrift.presets.form.Kind;
import spindrift.presets.wind.Wind;
import spindrift.preview.Quality;
import spindrift.preview.asset.Picture;
import spindrift.preview.camera.View;
import spindrift.preview.draw.Renderer;
import spindrift.preview.draw.Shot;
import spindrift.preview.gl.NoGlException;
import spindrift.preview.ship.Vessel;
import spindrift.preview.world.World;
import tools.jackson.databind.node.ObjectNode;

/** Times whole frames, with no window. */
public final class FrameBench {
    private static final double STEP_SECONDS = 1.0 / 30;
    private static final double WARM_UP_SECONDS = 4;
    private static final double MEASURED_SECONDS = 4;

    private static final int BASE_SHIPS = 3;

    private static final int BASE_DEBRIS = 50;

    private static final int BASE_EMITTERS = 10;

    /** Seconds for each frame: in all, and on the processor before any drawing. */
    private record Cost(double frame, double simulation) {}

    private FrameBench() {}

    /** At 1920×1080, with readback. */
    public static ObjectNode fullHd() throws NoGlException, PresetException {
        try (Renderer renderer = new Renderer()) {
            Shot shot = Shot.plain(View.ORBIT.camera(), 1920, 1080);
            Preset storm = PresetFiles.find("hurricane").preset().with(Preset.SHIPS, Loads.ships(BASE_SHIPS));
            Cost water =
                    cost(renderer, new World(Preset.defaults().with(Preset.SHIPS, List.of()), Quality.NORMAL, 0), shot);
            Cost full = cost(renderer, new World(storm, Quality.NORMAL, 0), shot);
            return Kind.JSON
                    .objectNode()
                    .put("renderer", renderer.device())
                    .put("waterFps", Figure.of(1 / water.frame))
                    .put("waterSimulationMs", Figure.of(1000 * water.simulation))
                    .put("stormFps", Figure.of(1 / full.frame))
                    .put("stormSimulationMs", Figure.of(1000 * full.simulation));
        }
    }

    /** Ships, debris, vorticles and emitters, and then ten times as many of each. */
    public static ObjectNode load() throws NoGlException {
        try (Renderer renderer = new Renderer()) {
            Shot shot = Shot.plain(View.AERIAL.camera(), 480, 270);
            World heavy = loaded(10);
            Cost tenfold = cost(renderer, heavy, shot);
            Cost base = cost(renderer, loaded(1), shot);
            return Kind.JSON
                    .objectNode()
                    .put("ships", heavy.fleet().vessels().size())
                    .put("debris", heavy.fleet().debris().pieces().size())
                    .put("vorticles", heavy.fleet().air().field().eddies().size())
                    .put(
                            "emitters",
                            heavy.preset().get(Preset.WIND).get(Wind.EMITTERS).size())
                    .put("baseMs", Figure.of(1000 * base.frame))
                    .put("tenfoldMs", Figure.of(1000 * tenfold.frame))
                    .put("baseSimulationMs", Figure.of(1000 * base.simulation))
                    .put("tenfoldSimulationMs", Figure.of(1000 * tenfold.simulation));
        }
    }

    private static World loaded(int times) {
        World world = new World(Loads.crowded(times * BASE_SHIPS, times * BASE_EMITTERS), Quality.NORMAL, 0);
        List<Vessel> vessels = world.fleet().vessels();
        for (int i = 0;
                i < times * BASE_DEBRIS && world.fleet().debris().pieces().size() < times * BASE_DEBRIS;
                i++) {
            world.fleet().debris().jettison(vessels.get(i % vessels.size()));
        }
        return world;
    }

    private static Cost cost(Renderer renderer, World world, Shot shot) {
        Picture picture = new Picture(shot.width(), shot.height());
        List<Cost> costs = new ArrayList<>();
        for (double seconds : new double[] {WARM_UP_SECONDS, MEASURED_SECONDS}) {
            costs.clear();
            for (double end = now() + seconds; now() < end; ) {
                double start = now();
                world.advance(world.preset(), world.time() + STEP_SECONDS);
                double simulated = now();
                renderer.draw(world, shot);
                renderer.read(picture);
                costs.add(new Cost(now() - start, simulated - start));
            }
        }
        return new Cost(
                Figure.percentile(costs.stream().map(Cost::frame).toList(), 0.5),
                Figure.percentile(costs.stream().map(Cost::simulation).toList(), 0.5));
    }

    private static double now() {
        return System.nanoTime() / 1e9;
    }
}
