package spindrift.renderer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.Preset;
import spindrift.presets.sea.Sea;
import spindrift.presets.sky.Sky;
import spindrift.presets.water.Layer;
import spindrift.presets.water.Layers;
import spindrift.presets.water.Water;
import spindrift.preview.Quality;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.frame.DisplayMode;
import spindrift.simulation.TestPresets;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.world.World;

class WaterLayersTest extends RenderTestBase {
    /** Between a look towards the sun and one along the shore, every layer has something to show. The waves come into the bay. */
    private static final Preset BAY = TestPresets.withWater(
            TestPresets.withIsland(TestPresets.empty(6).update(Preset.SEA, sea -> sea.with(Sea.DIRECTION, 160.0))),
            Water.GLOW,
            2.0);

    private static final Camera CAMERA = new Camera(CameraMode.ORBIT, 272, -17, 30, 0, 0);

    private static World world(Preset preset) {
        return new World(preset, Quality.NORMAL, 0);
    }

    @ParameterizedTest
    @EnumSource
    void switchingALayerOffChangesTheWater(Layer layer) {
        Preset without =
                TestPresets.withWater(BAY, Water.LAYERS, Layers.FORM.defaults().with(Layers.of(layer), false));

        assertThat(Pixels.difference(draw(BAY, CAMERA), draw(without, CAMERA), 0.3, 1)
                        + Pixels.difference(
                                draw(BAY, CameraMode.SHORE.camera()), draw(without, CameraMode.SHORE.camera()), 0.3, 1))
                .isGreaterThan(2);
    }

    @Test
    void everyLayerAndDebugViewGivesADifferentPicture() {
        World world = world(BAY);
        List<DisplayMode> displays = List.of(DisplayMode.values());
        List<ArgbImage> pictures = displays.stream()
                .map(display -> draw(world, CameraMode.SHORE.camera(), display))
                .toList();

        for (int i = 0; i < pictures.size(); i++) {
            assertThat(Pixels.mean(pictures.get(i), 0.3, 1).length())
                    .as("%s", displays.get(i))
                    .isGreaterThan(2);
            for (int j = 0; j < i; j++) {
                assertThat(Pixels.difference(pictures.get(i), pictures.get(j), 0.3, 1))
                        .as("%s and %s", displays.get(i), displays.get(j))
                        .isGreaterThan(2);
            }
        }
    }

    @Test
    void wavesGlowMoreWithTheSunBehindThem() {
        assertThat(glowWithSunFrom(330)).isGreaterThan(1.1 * glowWithSunFrom(150));
    }

    /** The camera looks into the waves, at the bearing 330. */
    private static double glowWithSunFrom(double bearing) {
        Preset preset = TestPresets.withWater(TestPresets.empty(7), Water.BUBBLES, 0.0)
                .update(Preset.SKY, sky -> sky.with(Sky.SUN_DIRECTION, bearing));
        Camera camera = new Camera(CameraMode.ORBIT, 330, -4, 40, 0, 0);
        // So low a camera sees only a few crests at any one moment.
        return DoubleStream.of(0, 7, 14, 21)
                .map(time ->
                        Pixels.mean(draw(new World(preset, Quality.NORMAL, time), camera, DisplayMode.SSS), 0.5, 1).y)
                .sum();
    }

    @ParameterizedTest
    @ValueSource(doubles = {5, 7, 9})
    void whitecapCoverIsTheSameAtEveryQuality(double force) {
        double normal = whitecapCover(force, Quality.NORMAL);

        assertThat(whitecapCover(force, Quality.DRAFT)).isCloseTo(normal, withinPercentage(10));
        assertThat(whitecapCover(force, Quality.HIGH)).isCloseTo(normal, withinPercentage(10));
    }

    private static double whitecapCover(double force, Quality quality) {
        World world = new World(TestPresets.empty(force), quality, 0);
        Camera camera = new Camera(CameraMode.DOWN, 0, -90, 700, 0, 0);
        return Pixels.mean(draw(world, camera, DisplayMode.FOAM_DENSITY), 0, 1).x;
    }

    @ParameterizedTest
    @CsvSource({"5, 0.8", "7, 4.4", "9, 16"})
    void foamCoverageMatchesMonahanFromNearAndFar(double force, double percent) {
        World world = world(TestPresets.empty(force));

        for (double height : new double[] {700, 5000}) {
            ArgbImage density =
                    draw(world, new Camera(CameraMode.DOWN, 0, -90, height, 0, 0), DisplayMode.FOAM_DENSITY);
            assertThat(Pixels.mean(density, 0, 1).x / 2.55)
                    .as("from %s m", height)
                    .isBetween(percent / 1.5, percent * 1.5);
        }
    }

    @Test
    void theForceAloneMakesAHurricaneDarkerThanABreeze() {
        assertThat(Pixels.mean(draw(TestPresets.empty(12)), 0, 0.3).length())
                .isLessThan(
                        0.7 * Pixels.mean(draw(TestPresets.empty(4)), 0, 0.3).length());
    }
}
