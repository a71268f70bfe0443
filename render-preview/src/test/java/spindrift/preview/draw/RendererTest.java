package spindrift.preview.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.Random;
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
import spindrift.preview.Seas;
import spindrift.preview.asset.Picture;
import spindrift.preview.camera.View;
import spindrift.preview.world.World;

class RendererTest extends Rendering {
    private static final double SKY_ENDS = 0.3;
    private static final double SEA_BEGINS = 0.55;

    static Stream<Arguments> rampEdits() {
        Preset gale = Seas.empty(9);
        return Stream.of(
                Arguments.of("tint", withFlatRamp(gale, Ramps.TINT, Rgb.of(0x803010))),
                Arguments.of("opacity", withFlatRamp(gale, Ramps.OPACITY, 0.3)),
                Arguments.of("foam", withFlatRamp(gale, Ramps.FOAM, Rgb.of(0))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("rampEdits")
    void aRampChangesTheWaterAndNotTheSky(String name, Preset edited) {
        Picture before = draw(Seas.empty(9));
        Picture after = draw(edited);
        assertThat(Pixels.difference(before, after, SEA_BEGINS, 1)).as(name).isGreaterThan(10);
        assertThat(Pixels.difference(before, after, 0, SKY_ENDS)).isZero();
    }

    @Test
    void theSamePresetAndTimeGiveTheSamePictureWhateverCameBetween() {
        Picture first = renderer.still(
                new World(Seas.at(8), Quality.NORMAL, 4), Shot.plain(View.ORBIT.camera(), WIDTH, HEIGHT));
        World used = new World(Seas.at(2), Quality.NORMAL, 50);
        draw(used, View.DECK.camera());
        used.edit(Seas.at(8));
        used.seek(4);
        assertThat(renderer.still(used, Shot.plain(View.ORBIT.camera(), WIDTH, HEIGHT))
                        .pixels())
                .isEqualTo(first.pixels());
    }

    @Test
    void forceZeroMirrorsTheSky() {
        Picture picture = draw(
                Seas.empty(0),
                View.ORBIT.camera().orbited(0, -View.ORBIT.camera().pitch()));
        double[] above = IntStream.range(0, WIDTH)
                .mapToDouble(x -> Pixels.at(picture, x, HEIGHT / 2 - 31).x)
                .toArray();
        double[] below = IntStream.range(0, WIDTH)
                .mapToDouble(x -> Pixels.at(picture, x, HEIGHT / 2 + 30).x)
                .toArray();
        assertThat(Seas.correlation(above, below)).isGreaterThan(0.9);
    }

    @Test
    void waterReflectsMoreAtAGlanceThanFromAbove() {
        Picture picture = draw(
                withFlatRamp(Seas.empty(0), Ramps.TINT, Rgb.of(0)),
                View.ORBIT.camera().orbited(120, -12));
        assertThat(Pixels.mean(picture, 0.14, 0.2).length())
                .isGreaterThan(2 * Pixels.mean(picture, 0.9, 1).length());
    }

    @Test
    void theShipIsDrawnAndMirrored() {
        Picture with = draw(Seas.at(0));
        Picture without = draw(Seas.empty(0));
        assertThat(Pixels.difference(with, without, 0.2, 0.5)).isGreaterThan(3);
        assertThat(Pixels.difference(with, without, 0.7, 0.9)).isGreaterThan(3);
    }

    @Test
    void aPictureWhoseMapsTookTurnsIsAlmostOneThatWasDrawnAfresh() {
        World world = new World(Seas.at(5), Quality.DRAFT, 0);
        Picture running = draw(world, View.ORBIT.camera());
        for (int frame = 1; frame <= 6; frame++) {
            world.advance(world.preset(), frame / 24.0);
            running = draw(world, View.ORBIT.camera());
        }
        assertThat(Pixels.difference(running, draw(world, View.ORBIT.camera()), 0, 1))
                .isBetween(1e-6, 1.0);
    }

    @Test
    void aSmallPictureIsStretchedAsTheJdkWouldStretchIt() {
        BufferedImage small = new BufferedImage(13, 7, BufferedImage.TYPE_INT_RGB);
        int[] noise = new Random(1).ints(13 * 7).toArray();
        small.setRGB(0, 0, 13, 7, noise, 0, 13);
        BufferedImage large = new BufferedImage(24, 13, BufferedImage.TYPE_INT_RGB);
        Graphics2D paint = large.createGraphics();
        paint.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        paint.drawImage(small, 0, 0, 24, 13, null);
        Picture theirs = new Picture(24, 13);
        large.getRGB(0, 0, 24, 13, theirs.pixels(), 0, 24);

        Picture ours = new Picture(24, 13);
        new Enlarger().enlarge(13, 7, pixels -> System.arraycopy(noise, 0, pixels, 0, noise.length), ours);
        assertThat(Pixels.difference(ours, theirs, 0, 1)).isLessThan(3);
    }
}
