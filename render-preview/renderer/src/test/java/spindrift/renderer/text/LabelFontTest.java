package spindrift.renderer.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import spindrift.simulation.io.image.ArgbImage;

class LabelFontTest {
    private static final int WHITE = 0xffffffff;

    private final LabelFont font = new LabelFont(20);

    @Test
    void textIsAntiAliasedAndStaysWithinItsMeasuredSize() {
        int[] pixels = draw("Strong gale", 0).pixels();
        double width = font.width("Strong gale");

        assertThat(Arrays.stream(pixels).distinct().count()).isGreaterThan(20);
        assertThat(IntStream.range(0, pixels.length).filter(at -> pixels[at] != 0))
                .allMatch(at -> at % 200 <= width && at / 200 <= 20);
    }

    @Test
    void accentsAreDrawnHoweverTheyAreEncoded() {
        assertThat(draw("e\u0301", 0).pixels())
                .isEqualTo(draw("é", 0).pixels())
                .isNotEqualTo(draw("e", 0).pixels());
    }

    @Test
    void textOutsideTheImageIsCutOff() {
        assertThat(draw("Gale", 200).pixels()).containsOnly(0);
        assertThat(draw("Gale", -100).pixels()).containsOnly(0);
    }

    @Test
    void longTextIsShortenedWithAnEllipsis() {
        String shortened = font.shortened("North Atlantic in winter", 90);

        assertThat(shortened).startsWith("North").endsWith("…");
        assertThat(font.width(shortened)).isLessThanOrEqualTo(90);
        assertThat(font.shortened("Calm", 90)).isEqualTo("Calm");
        assertThat(font.shortened("Calm", 1)).isEmpty();
    }

    private ArgbImage draw(String text, int left) {
        ArgbImage image = new ArgbImage(200, 40);
        font.draw(image, text, left, 0, WHITE);
        return image;
    }
}
