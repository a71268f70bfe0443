package spindrift.renderer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.color.Rgb;
import spindrift.presets.sky.Sky;
import spindrift.presets.sky.WeatherKey;
import spindrift.presets.water.Ramps;
import spindrift.presets.water.Water;
import spindrift.preview.Quality;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.camera.CameraPose;
import spindrift.renderer.frame.FrameSettings;
import spindrift.renderer.frame.Projection;
import spindrift.simulation.TestPresets;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.world.World;

/** Whatever the camera, every ray that goes down meets water. */
class WaterCoverageTest extends RenderTestBase {
    /** The water is pure red and the sky has no part in it, so anything else is a gap. */
    private static Preset redHurricane() {
        Preset preset =
                withFlatRamp(withFlatRamp(TestPresets.empty(12), Ramps.TINT, Rgb.of(0xff0000)), Ramps.FOAM, Rgb.of(0));
        WeatherKey clear = Sky.KEYS.at(Sky.FORM.defaults(), 0).with(WeatherKey.HAZE, 0.0);
        return withFlatRamp(preset, Ramps.OPACITY, 1.0)
                .update(
                        Preset.WATER,
                        water -> water.with(Water.SPRAY, 0.0)
                                .with(Water.REFLECTION, 0.0)
                                .with(Water.GLITTER, 0.0))
                .update(Preset.SKY, sky -> sky.with(Sky.KEYS.keys(), List.of(clear)));
    }

    @ParameterizedTest
    @CsvSource({
        "-90, 3",
        "-90, 260",
        "-90, 2000",
        "-60, 10",
        "-22, 5300",
        "-10, 6000",
        "-4, 84",
        "0, 2",
        "0, 300",
        "15, 20",
        "90, 5"
    })
    void thereIsNoGapAtTheHorizonOrTheEdgesInAHurricane(double pitch, double distance) {
        World world = new World(redHurricane(), Quality.NORMAL, 0);
        // A whole period, so that the low cameras see both a crest and a trough.
        for (int moment = 0; moment < 6; moment++) {
            world.advance(world.preset(), 2.5 * moment);
            Camera camera = new Camera(CameraMode.ORBIT, 67 * moment, pitch, distance, 0, 0);
            ArgbImage picture = draw(world, camera);
            Projection projection =
                    new Projection(CameraPose.of(camera, world), FrameSettings.plain(camera, WIDTH, HEIGHT));
            int gaps = 0;
            int waterOverhead = 0;
            for (int y = 0; y < HEIGHT; y++) {
                for (int x = 0; x < WIDTH; x++) {
                    Vector3d ray = projection
                            .ray(2 * (x + 0.5) / WIDTH - 1, 1 - 2 * (y + 0.5) / HEIGHT)
                            .normalize();
                    Vector3d color = Pixels.at(picture, x, y);
                    boolean water = color.x > color.z + 12;

                    gaps += ray.y < -projection.pixelAngle() && !water ? 1 : 0;
                    waterOverhead += ray.y > 0.8 && water ? 1 : 0;
                }
            }
            assertThat(gaps).as("gaps at moment %d", moment).isZero();
            assertThat(waterOverhead).as("water overhead at moment %d", moment).isZero();
        }
    }

    /** The land is made green and the sand red, so that only the sky is blue. */
    @ParameterizedTest
    @EnumSource
    void thereIsNoGapBetweenLandAndWaterFromAnyCamera(CameraMode view) {
        Coast green = Coast.FORM
                .defaults()
                .with(Coast.ROCK_COLOR, Rgb.of(0x00ff00))
                .with(Coast.GRASS_COLOR, Rgb.of(0x00ff00));
        Preset preset = TestPresets.withWater(redHurricane(), Water.BED_COLOR, Rgb.of(0xff0000))
                .with(Preset.COAST, Optional.of(green));
        World world = new World(preset, Quality.NORMAL, 0);
        Camera camera = view.camera();
        ArgbImage picture = draw(world, camera);
        Projection projection =
                new Projection(CameraPose.of(camera, world), FrameSettings.plain(camera, WIDTH, HEIGHT));

        long gaps = IntStream.range(0, WIDTH * HEIGHT)
                .filter(i -> projection.ray(
                                        2 * (i % WIDTH + 0.5) / WIDTH - 1,
                                        1 - 2 * (Math.floorDiv(i, WIDTH) + 0.5) / HEIGHT)
                                .y
                        < -projection.pixelAngle())
                .mapToObj(i -> Pixels.channels(picture.pixels()[i]))
                .filter(color -> color.z > Math.max(color.x, color.y) + 15)
                .count();
        assertThat(gaps).isZero();
    }
}
