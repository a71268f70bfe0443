package spindrift.renderer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import spindrift.presets.Preset;
import spindrift.presets.color.Rgb;
import spindrift.presets.water.Ramps;
import spindrift.preview.Quality;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.frame.FrameSettings;
import spindrift.simulation.TestPresets;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.world.SeekMode;
import spindrift.simulation.world.World;

class RendererTest extends RenderTestBase {
    private static final double SKY_ENDS = 0.3;
    private static final double SEA_BEGINS = 0.55;

    static Stream<Arguments> rampEdits() {
        Preset gale = TestPresets.empty(9);
        return Stream.of(
                Arguments.of("tint", withFlatRamp(gale, Ramps.TINT, Rgb.of(0x803010))),
                Arguments.of("opacity", withFlatRamp(gale, Ramps.OPACITY, 0.3)),
                Arguments.of("foam", withFlatRamp(gale, Ramps.FOAM, Rgb.of(0))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("rampEdits")
    void aRampChangesTheWaterAndNotTheSky(String name, Preset edited) {
        ArgbImage before = draw(TestPresets.empty(9));
        ArgbImage after = draw(edited);
        assertThat(Pixels.difference(before, after, SEA_BEGINS, 1)).as(name).isGreaterThan(10);
        assertThat(Pixels.difference(before, after, 0, SKY_ENDS)).isZero();
    }

    @Test
    void theSamePresetAndTimeGiveTheSamePictureAfterOtherFrames() {
        ArgbImage first = renderer.still(
                new World(TestPresets.at(8), Quality.NORMAL, 4),
                SceneAssets.of(TestPresets.at(8)),
                FrameSettings.plain(CameraMode.ORBIT.camera(), WIDTH, HEIGHT));
        World used = new World(TestPresets.at(2), Quality.NORMAL, 50);
        draw(used, CameraMode.DECK.camera());
        used.edit(TestPresets.at(8));
        used.seek(TestPresets.at(8), 4, SeekMode.NORMAL);
        assertThat(renderer.still(used, assetsOf(used), FrameSettings.plain(CameraMode.ORBIT.camera(), WIDTH, HEIGHT))
                        .pixels())
                .isEqualTo(first.pixels());
    }

    @Test
    void forceZeroReflectsTheSky() {
        ArgbImage picture = draw(
                TestPresets.empty(0),
                CameraMode.ORBIT.camera().orbited(0, -CameraMode.ORBIT.camera().pitch()));
        double[] above = IntStream.range(0, WIDTH)
                .mapToDouble(x -> Pixels.at(picture, x, HEIGHT / 2 - 31).x)
                .toArray();
        double[] below = IntStream.range(0, WIDTH)
                .mapToDouble(x -> Pixels.at(picture, x, HEIGHT / 2 + 30).x)
                .toArray();
        assertThat(TestPresets.correlation(above, below)).isGreaterThan(0.9);
    }

    @Test
    void waterReflectsMoreAtGrazingAnglesThanFromAbove() {
        ArgbImage picture = draw(
                withFlatRamp(TestPresets.empty(0), Ramps.TINT, Rgb.of(0)),
                CameraMode.ORBIT.camera().orbited(120, -12));
        assertThat(Pixels.mean(picture, 0.14, 0.2).length())
                .isGreaterThan(2 * Pixels.mean(picture, 0.9, 1).length());
    }

    @Test
    void theShipIsDrawnAndReflected() {
        ArgbImage with = draw(TestPresets.at(0));
        ArgbImage without = draw(TestPresets.empty(0));
        assertThat(Pixels.difference(with, without, 0.2, 0.5)).isGreaterThan(3);
        assertThat(Pixels.difference(with, without, 0.7, 0.9)).isGreaterThan(3);
    }

    @Test
    void alternatingMapUpdatesBarelyChangeThePicture() {
        World world = new World(TestPresets.at(5), Quality.DRAFT, 0);
        ArgbImage running = draw(world, CameraMode.ORBIT.camera());
        for (int frame = 1; frame <= 6; frame++) {
            world.advance(world.preset(), frame / 24.0);
            running = draw(world, CameraMode.ORBIT.camera());
        }
        assertThat(Pixels.difference(running, draw(world, CameraMode.ORBIT.camera()), 0, 1))
                .isBetween(1e-6, 1.0);
    }
}
