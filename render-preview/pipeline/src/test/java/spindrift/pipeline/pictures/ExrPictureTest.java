package spindrift.pipeline.pictures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.presets.Preset;
import spindrift.presets.color.Srgb;
import spindrift.presets.sky.Sky;
import spindrift.preview.Quality;
import spindrift.renderer.Renderer;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.codecs.TinyExrDecoder;
import spindrift.renderer.frame.FrameSettings;
import spindrift.simulation.TestPresets;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.io.image.FloatImage;
import spindrift.simulation.io.image.ImageLimits;

@Tag("draws")
class ExrPictureTest {
    private static final int WIDTH = 64;
    private static final int HEIGHT = 36;

    /** The picture is dark enough for the standard curve to leave it unchanged. */
    @Test
    void aSequenceHoldsTheLinearLightOfThePicture(@TempDir Path folder) throws Exception {
        Preset preset = TestPresets.at(1).update(Preset.SKY, sky -> sky.with(Sky.EXPOSURE, -2.0));
        FrameSettings settings = FrameSettings.plain(CameraMode.ORBIT.camera(), WIDTH, HEIGHT);
        PictureRequest request = new PictureRequest(preset, SceneAssets.of(preset), Quality.DRAFT, 0, settings);

        new FrameSequence(request, 0.2, 10).write(folder.resolve("sea.EXR"), done -> {});

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("sea-0000.exr", "sea-0001.exr");
        byte[] bytes = Files.readAllBytes(folder.resolve("sea-0000.exr"));
        FloatImage exr = new TinyExrDecoder()
                .decode(ByteBuffer.allocateDirect(bytes.length).put(bytes).flip(), new ImageLimits(WIDTH, 3));
        try (Renderer renderer = Renderer.open()) {
            ArgbImage picture = request.still(renderer);
            int topRight = picture.pixels()[WIDTH - 1];
            for (int channel = 0; channel < 3; channel++) {
                int level = (topRight >> (16 - 8 * channel)) & 255;
                assertThat((double) exr.channel(channel).get(WIDTH - 1, 0))
                        .isCloseTo(Srgb.toLinear(level / 255.0), within(0.01));
            }
        }
    }
}
