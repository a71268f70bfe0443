package spindrift.renderer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import spindrift.presets.Preset;
import spindrift.presets.color.Rgb;
import spindrift.presets.sky.Sky;
import spindrift.presets.sky.WeatherKey;
import spindrift.presets.water.Ramps;
import spindrift.presets.water.Underwater;
import spindrift.presets.water.Water;
import spindrift.preview.Quality;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.camera.CameraPose;
import spindrift.renderer.frame.FrameSettings;
import spindrift.renderer.frame.Projection;
import spindrift.renderer.underwater.Submersion;
import spindrift.simulation.TestPresets;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.world.World;

class UnderwaterRenderingTest extends RenderTestBase {
    private static final int EDGE_PIXELS = 2;

    /** Everything that is seen through the water is pure red, and nothing else is. The rain must not show there. */
    private static World redWater(double force) {
        Preset preset = withFlatRamp(TestPresets.empty(force), Ramps.TINT, Rgb.of(0xff0000));
        WeatherKey rain = Sky.KEYS.at(Sky.FORM.defaults(), 0).with(WeatherKey.RAIN, 1.0);
        Underwater murky =
                Underwater.FORM.defaults().with(Underwater.VISIBILITY, 0.5).with(Underwater.MENISCUS, 0.0);
        return new World(
                TestPresets.withWater(preset, Water.UNDERWATER, murky)
                        .update(Preset.SKY, sky -> sky.with(Sky.KEYS.keys(), List.of(rain))),
                Quality.NORMAL,
                0);
    }

    private static Projection projection(World world, Camera camera) {
        return new Projection(CameraPose.of(camera, world), FrameSettings.plain(camera, WIDTH, HEIGHT));
    }

    private static Vector3d ray(Projection projection, int x, int y) {
        return projection.ray(2 * (x + 0.5) / WIDTH - 1, 1 - 2 * (y + 0.5) / HEIGHT);
    }

    /** The critical angle for a refractive index of 1.333 is 48.6°. */
    @Test
    void snellsWindowIs97DegreesWideInACalm() {
        Preset black = withFlatRamp(TestPresets.empty(0), Ramps.TINT, Rgb.of(0));
        World world = new World(black, Quality.NORMAL, 0);
        Camera camera = new Camera(CameraMode.UNDERWATER, 0, 90, 6, 0, 0);
        ArgbImage picture = draw(world, camera);
        int[] bright = IntStream.range(0, WIDTH)
                .filter(x -> Pixels.at(picture, x, HEIGHT / 2).z > 40)
                .toArray();
        Projection projection = projection(world, camera);
        Vector3d left = ray(projection, bright[0], HEIGHT / 2);
        Vector3d right = ray(projection, bright[bright.length - 1], HEIGHT / 2);
        assertThat(Math.toDegrees(left.angle(right))).isCloseTo(97.2, within(1.5));
    }

    @Test
    void redFadesFirstWithDepth() {
        World world = new World(TestPresets.empty(0), Quality.NORMAL, 0);
        Vector3d shallow = Pixels.mean(draw(world, new Camera(CameraMode.UNDERWATER, 0, 90, 2, 0, 0)), 0.3, 0.7);
        Vector3d deep = Pixels.mean(draw(world, new Camera(CameraMode.UNDERWATER, 0, 90, 20, 0, 0)), 0.3, 0.7);
        Vector3d left = deep.div(shallow);
        assertThat(left.x).isLessThan(0.6 * left.y).isLessThan(0.6 * left.z);
    }

    /** The water's colour must reach from the bottom of the picture to where the near plane cuts the surface's triangles. */
    @ParameterizedTest
    @CsvSource({"3, -12", "7, 10", "12, 0", "12, -20"})
    void theWaterlineHasNoCrack(double force, double pitch) {
        World world = redWater(force);
        int crossings = 0;
        for (int moment = 0; moment < 4; moment++) {
            world.advance(world.preset(), 1.7 * moment);
            Camera camera = new Camera(CameraMode.WATERLINE, 67 * moment, pitch, 20, 0, 0);
            ArgbImage picture = draw(world, camera);
            float[] gBuffer = renderer.readGBuffer();
            double near = projection(world, camera).cameraPose().nearDistance();
            for (int x = 0; x < WIDTH; x++) {
                int y = HEIGHT - 1;
                while (y >= 0 && isUnderwater(picture, x, y)) {
                    y--;
                }
                if (y >= EDGE_PIXELS && y < HEIGHT - EDGE_PIXELS) {
                    crossings++;
                    assertThat(nearestViewDepth(gBuffer, x, y))
                            .as("column %d at moment %d", x, moment)
                            .isLessThan(3 * near);
                }
            }
        }
        assertThat(crossings).isGreaterThan(2 * WIDTH);
    }

    @Test
    void theWaterlineOfACalmIsTheHorizon() {
        ArgbImage picture = draw(redWater(0), new Camera(CameraMode.WATERLINE, 0, 0, 20, 0, 0));
        assertThat(IntStream.range(0, HEIGHT).filter(y -> isUnderwater(picture, WIDTH / 2, y)))
                .hasSizeBetween(HEIGHT / 2 - 1, HEIGHT / 2 + 1)
                .allMatch(y -> y >= HEIGHT / 2 - 1);
    }

    @ParameterizedTest
    @CsvSource({"90, 9", "45, 14", "5, 90"})
    void nothingInTheAirShowsUnderAHurricane(double pitch, double distance) {
        World world = redWater(12);
        for (int moment = 0; moment < 4; moment++) {
            world.advance(world.preset(), 3.5 * moment);
            ArgbImage picture = draw(world, new Camera(CameraMode.UNDERWATER, 67 * moment, pitch, distance, 0, 0));
            assertThat(IntStream.range(0, WIDTH * HEIGHT)
                            .filter(i -> !isUnderwater(picture, i % WIDTH, i / WIDTH))
                            .count())
                    .as("moment %d", moment)
                    .isZero();
        }
    }

    @ParameterizedTest
    @EnumSource
    void onlyTheTwoSubmersibleCamerasRunTheUnderwaterPass(CameraMode mode) {
        World world = redWater(12);
        Submersion submersion =
                Submersion.of(world.snapshot(), projection(world, mode.camera().orbited(0, 30)));
        assertThat(submersion != Submersion.NONE)
                .isEqualTo(mode == CameraMode.UNDERWATER || mode == CameraMode.WATERLINE);
    }

    /** Returns the least view depth of the water within a few rows of a pixel, m. */
    private static double nearestViewDepth(float[] gBuffer, int x, int y) {
        return IntStream.rangeClosed(y - EDGE_PIXELS, y + EDGE_PIXELS)
                .mapToDouble(row -> gBuffer[4 * (row * WIDTH + x) + 3])
                .filter(depth -> depth > 0)
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    private static boolean isUnderwater(ArgbImage picture, int x, int y) {
        Vector3d color = Pixels.at(picture, x, y);
        return color.y < 12 && color.z < 12;
    }
}
