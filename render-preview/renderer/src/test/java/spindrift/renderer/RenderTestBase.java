package spindrift.renderer;

import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import spindrift.presets.Preset;
import spindrift.presets.form.Parameter;
import spindrift.presets.ramp.Ramp;
import spindrift.presets.water.Ramps;
import spindrift.preview.Quality;
import spindrift.renderer.assets.SceneAssetLoader;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.frame.DisplayMode;
import spindrift.renderer.frame.FrameSettings;
import spindrift.renderer.frame.Overlay;
import spindrift.renderer.frame.OverlaySettings;
import spindrift.renderer.gl.NoGlException;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.world.World;

/** What every test that draws needs: a renderer, and small pictures from it. */
@Tag("draws")
public abstract class RenderTestBase {
    public static final int WIDTH = 256;
    public static final int HEIGHT = 144;

    public static Renderer renderer;

    private static final SceneAssetLoader LOADER = new SceneAssetLoader();

    @BeforeAll
    static void openRenderer() throws NoGlException {
        renderer = Renderer.open();
    }

    @AfterAll
    static void closeRenderer() {
        renderer.close();
    }

    static ArgbImage draw(Preset preset) {
        return draw(preset, CameraMode.ORBIT.camera());
    }

    static ArgbImage draw(Preset preset, Camera camera) {
        return draw(new World(preset, Quality.NORMAL, 0), camera);
    }

    public static ArgbImage draw(World world, Camera camera) {
        return draw(world, camera, DisplayMode.ALL);
    }

    protected static ArgbImage draw(World world, Camera camera, DisplayMode display) {
        renderer.draw(world, assetsOf(world), new FrameSettings(camera, display, OverlaySettings.NONE, WIDTH, HEIGHT));
        ArgbImage picture = new ArgbImage(WIDTH, HEIGHT);
        renderer.read(picture);
        return picture;
    }

    /** Returns the preset with one of its ramps all of one value. */
    static <V> Preset withFlatRamp(Preset preset, Parameter<Ramps, Ramp<V>> which, V value) {
        return preset.update(
                Preset.RAMPS,
                ramps -> ramps.update(
                        which,
                        ramp -> ramp.with(
                                ramp.form().stops(), List.of(ramp.form().stop(0, value)))));
    }

    static SceneAssets assetsOf(World world) {
        return LOADER.load(SceneAssets.Request.of(world.preset()));
    }

    /** Returns the mean difference that an overlay makes to a picture. */
    protected static double changeByOverlay(World world, Camera camera, Overlay overlay) {
        ArgbImage plain = draw(world, camera);
        ArgbImage marked = new ArgbImage(WIDTH, HEIGHT);
        OverlaySettings overlays = OverlaySettings.NONE.withOverlay(overlay, true);
        renderer.draw(world, assetsOf(world), new FrameSettings(camera, DisplayMode.ALL, overlays, WIDTH, HEIGHT));
        renderer.read(marked);
        return Pixels.difference(plain, marked, 0, 1);
    }
}
