package spindrift.renderer.preview;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.Random;
import org.junit.jupiter.api.Test;
import spindrift.renderer.Pixels;
import spindrift.simulation.io.image.ArgbImage;

class UpscalerTest {
    @Test
    void upscalingMatchesTheJdksBilinearFilter() {
        BufferedImage small = new BufferedImage(13, 7, BufferedImage.TYPE_INT_RGB);
        int[] noise = new Random(1).ints(13 * 7).toArray();
        small.setRGB(0, 0, 13, 7, noise, 0, 13);
        BufferedImage large = new BufferedImage(24, 13, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = large.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        graphics.drawImage(small, 0, 0, 24, 13, null);
        ArgbImage expected = new ArgbImage(24, 13);
        large.getRGB(0, 0, 24, 13, expected.pixels(), 0, 24);

        ArgbImage actual = new ArgbImage(24, 13);
        ArgbImage source = new ArgbImage(13, 7);
        System.arraycopy(noise, 0, source.pixels(), 0, noise.length);
        new Upscaler(source, actual).run();
        assertThat(Pixels.difference(actual, expected, 0, 1)).isLessThan(3);
    }
}
