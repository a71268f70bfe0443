package spindrift.renderer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.Plants;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.Zone;
import spindrift.preview.Quality;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.frame.DisplayMode;
import spindrift.renderer.frame.Overlay;
import spindrift.simulation.TestPresets;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.world.World;

class WindRenderingTest extends RenderTestBase {
    @Test
    void gustPatchesChangeTheLightButNotTheShapeOfTheWater() {
        Preset even = TestPresets.withWind(TestPresets.empty(4), Wind.PATCHES, 0.0);
        Camera camera = new Camera(CameraMode.ORBIT, 100, -12, 200, 0, 0);
        ArgbImage plain = draw(even, camera);
        float[] shape = renderer.readGBuffer();

        assertThat(Pixels.difference(plain, draw(TestPresets.withWind(even, Wind.PATCHES, 0.8), camera), 0.3, 1))
                .isGreaterThan(5);
        assertThat(renderer.readGBuffer()).isEqualTo(shape);
    }

    @Test
    void treesStandStillInACalmAndSwayInAGale() {
        assertThat(sway(0)).isZero();
        assertThat(sway(9)).isGreaterThan(0.5);
    }

    /** Returns how much a wood changes in half a second, in a view that draws no rain and no spray. */
    private static double sway(double force) {
        Coast wooded = Coast.FORM.defaults().update(Coast.PLANTS, plants -> plants.with(Plants.TREES, 1.0));
        World world = new World(TestPresets.empty(force).with(Preset.COAST, Optional.of(wooded)), Quality.DRAFT, 0);
        Camera camera = new Camera(CameraMode.DOWN, 0, -60, 170, -420, -900);
        ArgbImage before = draw(world, camera, DisplayMode.TINT);
        world.advance(world.preset(), 0.5);
        return Pixels.difference(before, draw(world, camera, DisplayMode.TINT), 0, 1);
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"SPAWNERS", "PROBE_BOXES"})
    void eachOverlayOfTheOpenSeaDrawsSomething(Overlay overlay) {
        World world = new World(
                TestPresets.withWind(TestPresets.at(5), Wind.ZONES, List.of(Zone.FORM.defaults())), Quality.DRAFT, 0);
        assertThat(changeByOverlay(world, CameraMode.ORBIT.camera(), overlay)).isGreaterThan(0.05);
    }
}
