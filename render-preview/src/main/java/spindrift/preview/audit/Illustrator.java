package spindrift.preview.audit;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import spindrift.presets.Preset;
import spindrift.preview.Quality;
import spindrift.preview.Threads;
import spindrift.preview.asset.Picture;
import spindrift.preview.cache.Memo;
import spindrift.preview.camera.Camera;
import spindrift.preview.camera.View;
import spindrift.preview.check.Chart;
import spindrift.preview.check.Finding;
import spindrift.preview.check.Spot;
import spindrift.preview.draw.Renderer;
import spindrift.preview.draw.Shot;
import spindrift.preview.gl.NoGlException;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.scenery.SceneryMaker;
import spindrift.preview.world.World;

/** Draws findings for a report. For use by one thread. */
final class Illustrator implements AutoCloseable {
    /** Bounds the time that a page takes, and its size. */
    static final int MOST_PICTURES = 60;

    /** The paths of the settings whose faults can be seen. */
    private static final String VISIBLE = "(sea|ramps|water\\.layers|ships\\[\\d+]\\.(?!model)).*";

    private static final int WIDTH = 480;
    private static final int HEIGHT = 270;

    private final SceneryMaker maker = new SceneryMaker();
    private final Supplier<Optional<Renderer>> renderer;
    private int wanted;

    Illustrator(Consumer<String> warnings) {
        renderer = Memo.once(() -> {
            try {
                return Optional.of(new Renderer());
            } catch (NoGlException e) {
                warnings.accept("the page has maps but no pictures. " + e.getMessage());
                return Optional.empty();
            }
        });
    }

    /** Empty for a fault that cannot be seen. */
    Optional<Picture> picture(Preset preset, Finding finding) throws InterruptedException {
        Threads.giveUpIfInterrupted();
        Spot spot = finding.spot();
        if (!spot.path().matches(VISIBLE) || ++wanted > MOST_PICTURES) {
            return Optional.empty();
        }
        return renderer.get().map(drawing -> {
            Preset shown = spot.dialled(preset.withoutStorm());
            World world = new World(shown, scenery(preset), Quality.DRAFT, 0);
            spot.time().filter(time -> time > 0).ifPresent(world::replay);
            Camera camera = spot.camera().orElse(View.ORBIT.camera());
            return drawing.still(world, Shot.plain(camera, WIDTH, HEIGHT));
        });
    }

    Chart chart(Preset preset, List<Finding> findings) {
        return Chart.of(preset, scenery(preset).bed(), findings);
    }

    /** Whether some pictures were left out. */
    boolean isSpent() {
        return wanted > MOST_PICTURES;
    }

    private Scenery scenery(Preset preset) {
        return maker.make(Scenery.Order.of(preset));
    }

    @Override
    public void close() {
        if (wanted > 0) {
            renderer.get().ifPresent(Renderer::close);
        }
    }
}
