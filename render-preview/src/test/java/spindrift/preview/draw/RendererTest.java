package spindrift.preview.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import spindrift.presets.Preset;
import spindrift.presets.Ramps;
import spindrift.presets.color.Rgb;
import spindrift.preview.Quality;
import spindrift.preview.Seas;
import spindrift.preview.asset.Picture;
import spindrift.preview.world.View;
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
                new World(Seas.at(8), Quality.NORMAL, 4),
                new Shot(View.ORBIT.camera(), Display.ALL, Marks.NONE, WIDTH, HEIGHT));
        World used = new World(Seas.at(2), Quality.NORMAL, 50);
        draw(used, View.DECK.camera());
        used.edit(Seas.at(8));
        used.seek(4);
        assertThat(renderer.still(used, new Shot(View.ORBIT.camera(), Display.ALL, Marks.NONE, WIDTH, HEIGHT))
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
}
