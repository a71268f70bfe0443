package spindrift.renderer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import spindrift.presets.Preset;
import spindrift.presets.sky.Sky;
import spindrift.presets.sky.ToneMapper;
import spindrift.preview.Quality;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.frame.DisplayMode;
import spindrift.renderer.frame.FrameSettings;
import spindrift.renderer.frame.OverlaySettings;
import spindrift.renderer.post.RadianceImage;
import spindrift.simulation.TestPresets;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.world.World;

class HdrRenderingTest extends RenderTestBase {
    private static final FrameSettings SETTINGS = FrameSettings.plain(CameraMode.ORBIT.camera(), 96, 54);

    @Test
    void aFastFrameHasTheColoursOfAStill() {
        World world = world(sky -> sky.with(Sky.BLOOM, 0.0));
        ArgbImage fast = new ArgbImage(SETTINGS.width(), SETTINGS.height());
        renderer.draw(world, assetsOf(world), SETTINGS);
        renderer.read(fast);

        assertThat(Pixels.mean(fast, 0, 0.3).distance(Pixels.mean(still(world, SETTINGS), 0, 0.3)))
                .isLessThan(2);
    }

    @Test
    void bloomSpreadsOnlyLightThatIsBrighterThanWhite() {
        assertThat(gainFromBloom(2)).isGreaterThan(2);
        assertThat(gainFromBloom(-6)).isCloseTo(0, within(0.1));
    }

    @Test
    void theToneMapperChangesThePictureButNotAViewOfData() {
        World standard = world(sky -> sky);
        World agx = world(sky -> sky.with(Sky.TONE_MAPPER, ToneMapper.AGX));
        FrameSettings normals = new FrameSettings(SETTINGS.camera(), DisplayMode.NORMAL, OverlaySettings.NONE, 96, 54);

        assertThat(Pixels.difference(still(standard, SETTINGS), still(agx, SETTINGS), 0, 0.3))
                .isGreaterThan(5);
        assertThat(still(agx, normals).pixels())
                .isEqualTo(still(standard, normals).pixels());
    }

    @Test
    void aLinearStillDoublesWithEachStopAndIsNotClipped() {
        RadianceImage plain = linearStill(world(sky -> sky));
        RadianceImage bright = linearStill(world(sky -> sky.with(Sky.EXPOSURE, 4.0)));

        assertThat(bright.get(48, 5, 2)).isGreaterThan(2).isCloseTo(16 * plain.get(48, 5, 2), within(0.01f));
    }

    private static double gainFromBloom(double exposure) {
        ArgbImage without = still(world(sky -> sky.with(Sky.EXPOSURE, exposure).with(Sky.BLOOM, 0.0)), SETTINGS);
        ArgbImage with = still(world(sky -> sky.with(Sky.EXPOSURE, exposure).with(Sky.BLOOM, 1.0)), SETTINGS);
        return Pixels.mean(with, 0, 1).y - Pixels.mean(without, 0, 1).y;
    }

    private static World world(UnaryOperator<Sky> change) {
        return new World(TestPresets.at(2).update(Preset.SKY, change), Quality.DRAFT, 0);
    }

    private static ArgbImage still(World world, FrameSettings settings) {
        return renderer.still(world, assetsOf(world), settings);
    }

    private static RadianceImage linearStill(World world) {
        return renderer.linearStill(world, assetsOf(world), SETTINGS);
    }
}
