package spindrift.pipeline.check.report;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.FindingLocation;
import spindrift.pipeline.check.OverviewMap;
import spindrift.presets.Preset;
import spindrift.preview.Quality;
import spindrift.renderer.Renderer;
import spindrift.renderer.assets.SceneAssetLoader;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.frame.FrameSettings;
import spindrift.renderer.gl.NoGlException;
import spindrift.simulation.cache.Memoized;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.threads.Threads;
import spindrift.simulation.world.SeekMode;
import spindrift.simulation.world.World;

/** Renders pictures of findings for the HTML report. It is not thread-safe. */
final class FindingPictures implements AutoCloseable {
    /** Limits the report's rendering time and size. */
    static final int MAX_PICTURES = 60;

    /** Matches the paths of settings whose problems are visible in a picture. */
    private static final String VISIBLE = "(sea|ramps|water\\.layers|ships\\[\\d+]\\.(?!model)).*";

    private static final int WIDTH = 480;
    private static final int HEIGHT = 270;

    private final SceneAssetLoader assetLoader = new SceneAssetLoader();
    private final Supplier<Optional<Renderer>> renderer;
    private int requested;

    FindingPictures(Consumer<String> warnings) {
        renderer = Memoized.once(() -> {
            try {
                return Optional.of(Renderer.open());
            } catch (NoGlException e) {
                warnings.accept("the page has maps but no pictures. " + e.getMessage());
                return Optional.empty();
            }
        });
    }

    /** Returns a picture of a finding, or empty if it is not visible. */
    Optional<ArgbImage> picture(Preset preset, Finding finding) throws InterruptedException {
        Threads.throwIfInterrupted();
        FindingLocation location = finding.location();
        if (!location.path().matches(VISIBLE) || ++requested > MAX_PICTURES) {
            return Optional.empty();
        }
        return renderer.get().map(drawing -> {
            Preset shown = location.applyForce(preset.withoutStorm());
            SceneAssets assets = assets(preset);
            double time = location.time().filter(seconds -> seconds > 0).orElse(0.0);
            World world = new World(shown, assets.world(), Quality.DRAFT, time, SeekMode.REPLAY);
            Camera camera = location.camera().orElse(CameraMode.ORBIT.camera());
            return drawing.still(world, assets, FrameSettings.plain(camera, WIDTH, HEIGHT));
        });
    }

    OverviewMap overviewMap(Preset preset, List<Finding> findings) {
        return OverviewMap.of(preset, assets(preset).world().bed(), findings);
    }

    /** Returns whether some pictures were left out. */
    boolean isOverLimit() {
        return requested > MAX_PICTURES;
    }

    private SceneAssets assets(Preset preset) {
        return assetLoader.load(SceneAssets.Request.of(preset));
    }

    @Override
    public void close() {
        if (requested > 0) {
            renderer.get().ifPresent(Renderer::close);
        }
    }
}
