package spindrift.renderer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.ProbeBox;
import spindrift.presets.coast.Spawner;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Parameter;
import spindrift.presets.sky.Sky;
import spindrift.preview.Quality;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.frame.DisplayMode;
import spindrift.renderer.frame.FrameSettings;
import spindrift.renderer.frame.Overlay;
import spindrift.simulation.TestImages;
import spindrift.simulation.TestPresets;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.world.World;

/** Draws level ground at the foot of a tall wall, which stands to the east of it. */
class ScatterAndProbesRenderingTest extends RenderTestBase {
    private static final Camera DOWN_AT_FOOT = new Camera(CameraMode.FIXED, 0, -90, 8, -4, 0);
    private static final ProbeBox BOX = box(20, 11);

    @TempDir
    static Path folder;

    private static Preset wall;

    @BeforeAll
    static void writeHeightmap() throws IOException {
        Path heightmap = TestImages.png(folder.resolve("wall.png"), 257, 257, (x, y) -> x > 128 ? 1 : 0);
        wall = TestPresets.withCoast(TestPresets.empty(0), heightmap, 256, 1, 500);
    }

    private static ProbeBox box(double side, double probes) {
        return ProbeBox.FORM
                .defaults()
                .with(ProbeBox.POSITION, new Pair(-4, 0))
                .with(ProbeBox.SIZE, new Pair(side, side))
                .with(ProbeBox.PROBES_X, probes)
                .with(ProbeBox.PROBES_Z, probes);
    }

    private static <T> World world(Preset preset, Parameter<Coast, List<T>> list, List<T> entries) {
        return new World(
                preset.update(Preset.COAST, coast -> coast.map(land -> land.with(list, entries))), Quality.DRAFT, 0);
    }

    /** Returns the green radiance of the ground, with the sun at a bearing. */
    private static double radiance(double sunDirection, ProbeBox... boxes) {
        Preset lit = wall.update(
                Preset.SKY,
                sky -> sky.with(Sky.SUN_DIRECTION, sunDirection)
                        .with(Sky.SUN_HEIGHT, 40.0)
                        .with(Sky.CLOUD_SHADOWS, 0.0));
        World world = world(lit, Coast.PROBE_BOXES, List.of(boxes));
        return renderer.linearStill(world, assetsOf(world), FrameSettings.plain(DOWN_AT_FOOT, 16, 16))
                .get(8, 8, 1);
    }

    private static double shownVisibility(ProbeBox... boxes) {
        ArgbImage view = draw(world(wall, Coast.PROBE_BOXES, List.of(boxes)), DOWN_AT_FOOT, DisplayMode.SKY_OCCLUSION);
        return Pixels.at(view, WIDTH / 2, HEIGHT / 2).y / 255;
    }

    @Test
    void probesHalveTheSkysLightAndLeaveTheSuns() {
        double shade = radiance(90);
        double dimmedShade = radiance(90, BOX);
        double sunlit = radiance(270);
        double dimmedSunlit = radiance(270, BOX);

        assertThat(dimmedShade / shade).isCloseTo(0.5, within(0.04));
        assertThat(sunlit).isGreaterThan(1.5 * shade);
        assertThat((dimmedSunlit - dimmedShade) / (sunlit - shade)).isCloseTo(1, within(0.02));
    }

    @Test
    void theDebugViewShowsTheFinestBoxInEitherOrder() {
        ProbeBox coarse = box(2000, 2);

        assertThat(shownVisibility(coarse)).isGreaterThan(0.8);
        assertThat(shownVisibility(coarse, BOX)).isCloseTo(0.5, within(0.03)).isEqualTo(shownVisibility(BOX, coarse));
    }

    @Test
    void piecesAreDrawnOnlyWithinTheCullDistance() {
        Spawner spawner = Spawner.FORM
                .defaults()
                .with(Spawner.POSITION, new Pair(-4, 0))
                .with(Spawner.RADIUS, 2.0)
                .with(Spawner.COUNT, 20.0);
        ArgbImage bare = draw(world(wall, Coast.SPAWNERS, List.of()), DOWN_AT_FOOT);

        ArgbImage near =
                draw(world(wall, Coast.SPAWNERS, List.of(spawner.with(Spawner.CULL_DISTANCE, 12.0))), DOWN_AT_FOOT);
        ArgbImage far =
                draw(world(wall, Coast.SPAWNERS, List.of(spawner.with(Spawner.CULL_DISTANCE, 4.0))), DOWN_AT_FOOT);

        assertThat(Pixels.difference(bare, near, 0, 1)).isGreaterThan(1);
        assertThat(far.pixels()).isEqualTo(bare.pixels());
    }

    @Test
    void eachOverlayDrawsItsOwnKind() {
        World spawner = world(
                wall,
                Coast.SPAWNERS,
                List.of(Spawner.FORM
                        .defaults()
                        .with(Spawner.POSITION, new Pair(-4, 0))
                        .with(Spawner.RADIUS, 2.0)
                        .with(Spawner.COUNT, 1.0)));
        World box = world(wall, Coast.PROBE_BOXES, List.of(box(4, 2)));

        assertThat(changeByOverlay(spawner, DOWN_AT_FOOT, Overlay.SPAWNERS)).isGreaterThan(0.05);
        assertThat(changeByOverlay(box, DOWN_AT_FOOT, Overlay.PROBE_BOXES)).isGreaterThan(0.05);
        assertThat(changeByOverlay(box, DOWN_AT_FOOT, Overlay.SPAWNERS)).isZero();
    }
}
