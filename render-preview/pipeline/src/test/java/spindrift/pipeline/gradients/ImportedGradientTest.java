package spindrift.pipeline.gradients;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.presets.color.Rgb;
import spindrift.presets.ramp.Ramp;
import spindrift.presets.water.Ramps;
import spindrift.simulation.TestImages;

class ImportedGradientTest {
    @TempDir
    Path folder;

    private ImportedGradient gimp(String segment) throws Exception {
        return ImportedGradient.read(
                Files.writeString(folder.resolve("a.ggr"), "GIMP Gradient\r\nName: Sea\r\n1\r\n" + segment + "\r\n")
                        .toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
0 0.5 1 1 0 0 1 0 0 1 1 0 0            | 0.5  | 800080
0 0,25 1 0 0 0 1 1 1 1 1 0 0 0 0       | 0.25 | 808080
0 0.5 1 0 0 0 1 1 1 1 1 2 0            | 0.25 | 252525
0 0.5 1 1 0 0 1 0 0 1 1 0 1            | 0.5  | 00ff00
0 0.5 1 1 0 0 1 0 0 1 1 0 2            | 0.5  | ff00ff
""")
    void aGimpSegmentFollowsItsMidpointCurveAndHueDirection(String segment, double place, String color)
            throws Exception {
        Ramp<Rgb> ramp =
                gimp(segment).asRamp(Ramps.FORM.defaults().get(Ramps.TINT).form());

        assertThat(ramp.at(place).channels())
                .containsExactly(Rgb.parse(color).orElseThrow().channels(), within(0.02));
    }

    @Test
    void aStraightStripNeedsTwoStopsAndOpacityTakesItsBrightness() throws Exception {
        ImportedGradient strip =
                ImportedGradient.read(TestImages.png(folder.resolve("strip.png"), 2, 300, (x, y) -> 1 - y / 299.0)
                        .toString());
        Ramp<Double> ramp =
                strip.asRamp(Ramps.FORM.defaults().get(Ramps.OPACITY).form());

        assertThat(ramp.stops()).hasSize(2);
        assertThat(ramp.at(0.25)).isCloseTo(0.75, within(0.01));
    }

    @Test
    void aTruncatedSegmentIsRejectedWithItsLineNumber() {
        assertThatThrownBy(() -> gimp("0 0.5 1 1 0")).hasMessageContaining("line 4");
    }
}
