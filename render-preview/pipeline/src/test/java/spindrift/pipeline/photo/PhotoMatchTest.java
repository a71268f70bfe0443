package spindrift.pipeline.photo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import spindrift.presets.Preset;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.Range;
import spindrift.presets.ramp.Ramp;
import spindrift.presets.sea.Sea;
import spindrift.presets.sky.Sky;
import spindrift.presets.sky.WeatherKey;
import spindrift.presets.water.Ramps;
import spindrift.preview.Quality;
import spindrift.renderer.Renderer;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.camera.CameraPose;
import spindrift.renderer.camera.ScenePicker;
import spindrift.renderer.frame.FrameSettings;
import spindrift.simulation.TestPresets;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.world.World;

@Tag("draws")
class PhotoMatchTest {
    /** The photo is a render of another sea, from another pitch, with a look that the preset does not have. */
    @Test
    void theLookOfARenderIsRecovered() throws Exception {
        Preset plain = TestPresets.empty(4);
        Ramp<Rgb> tint = plain.get(Preset.RAMPS).get(Ramps.TINT);
        Preset wanted = TestPresets.withSea(plain, Sea.SEED, 5.0)
                .update(
                        Preset.SKY,
                        sky -> sky.with(Sky.EXPOSURE, -0.8)
                                .with(Sky.TINT, Rgb.of(0xffd0b0))
                                .update(
                                        Sky.KEYS.keys(),
                                        keys -> keys.stream()
                                                .map(key -> key.with(WeatherKey.HAZE, 0.6))
                                                .toList()))
                .update(
                        Preset.RAMPS,
                        ramps -> ramps.with(
                                Ramps.TINT,
                                tint.with(
                                        tint.form().stops(),
                                        List.of(tint.stops().get(0), tint.form().stop(1, Rgb.of(0x0f4a38))))));
        SceneAssets assets = SceneAssets.of(plain);
        Camera camera = CameraMode.ORBIT.camera();
        Camera level = camera.orbited(0, 2);
        World world = new World(wanted, Quality.DRAFT, 0);
        CameraPose pose = CameraPose.of(level, world);
        double horizon = 0.5
                - 0.5
                        * new ScenePicker(pose, 1.6, List.of())
                                .toScreen(pose.orientation()
                                        .transform(new Vector3d(0, 0, -1e6))
                                        .mul(1, 0, 1))
                                .y;
        ArgbImage photo;
        try (Renderer renderer = Renderer.open()) {
            photo = renderer.still(world, assets, FrameSettings.plain(level, 240, 150));
        }

        // Green land lies beside the sea, outside the marked box.
        ArgbImage withLand = new ArgbImage(2 * photo.width(), photo.height());
        Arrays.fill(withLand.pixels(), 0xff60a010);
        for (int y = 0; y < photo.height(); y++) {
            System.arraycopy(photo.pixels(), y * photo.width(), withLand.pixels(), y * withLand.width(), photo.width());
        }
        PhotoMarks marks = new PhotoMarks(horizon, new Range(0, 0.5), new Range(0, 1));

        PhotoMatch.Result match = PhotoMatch.of(plain, assets, camera, 0, withLand, marks, done -> {});

        Sky sky = match.preset().get(Preset.SKY);

        assertThat(match.errorBefore()).isGreaterThan(20);
        assertThat(match.errorAfter()).isLessThan(3);
        assertThat(sky.get(Sky.EXPOSURE)).isCloseTo(-0.8, within(0.3));
        assertThat(Sky.KEYS.at(sky, 4).get(WeatherKey.HAZE)).isCloseTo(0.6, within(0.15));
        assertThat(sky.get(Sky.TINT).channels())
                .containsExactly(Rgb.of(0xffd0b0).channels(), within(0.1));
        assertThat(match.preset().get(Preset.RAMPS).get(Ramps.TINT).at(1).channels())
                .containsExactly(Rgb.of(0x0f4a38).channels(), within(0.06));
    }
}
