package spindrift.preview.draw;

import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import spindrift.presets.Preset;
import spindrift.presets.form.Parameter;
import spindrift.presets.ramp.Ramp;
import spindrift.presets.water.Ramps;
import spindrift.preview.Quality;
import spindrift.preview.asset.Picture;
import spindrift.preview.camera.Camera;
import spindrift.preview.camera.View;
import spindrift.preview.gl.NoGlException;
import spindrift.preview.world.World;

/** What every test that draws needs: a renderer, and small pictures from it. */
@Tag("draws")
abstract class Rendering {
    static final int WIDTH = 256;
    static final int HEIGHT = 144;

    static Renderer renderer;

    @BeforeAll
    static void openRenderer() throws NoGlException {
        renderer = new Renderer();
    }

    @AfterAll
    static void closeRenderer() {
        renderer.close();
    }

    static Picture draw(Preset preset) {
        return draw(preset, View.ORBIT.camera());
    }

    static Picture draw(Preset preset, Camera camera) {
        return draw(new World(preset, Quality.NORMAL, 0), camera);
    }

    static Picture draw(World world, Camera camera) {
        return draw(world, camera, Display.ALL);
    }

    static Picture draw(World world, Camera camera, Display display) {
        renderer.draw(world, new Shot(camera, display, Marks.NONE, WIDTH, HEIGHT));
        Picture picture = new Picture(WIDTH, HEIGHT);
        renderer.read(picture);
        return picture;
    }

    /** The preset with one of its ramps all of one value. */
    static <V> Preset withFlatRamp(Preset preset, Parameter<Ramps, Ramp<V>> which, V value) {
        return preset.update(
                Preset.RAMPS,
                ramps -> ramps.update(
                        which,
                        ramp -> ramp.with(
                                ramp.form().stops(), List.of(ramp.form().stop(0, value)))));
    }
}
