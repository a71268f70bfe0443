package spindrift.presets.ramp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.presets.color.ColorSpace;
import spindrift.presets.color.Rgb;
import spindrift.presets.water.Ramps;

class RampTest {
    private static final RampForm<Double> NUMBERS = RampForm.ofFractions(Map.of(0.2, 0.0, 0.6, 1.0), "");
    private static final RampForm<Rgb> GREYS = RampForm.ofColors(Map.of(0.0, Rgb.of(0), 1.0, Rgb.of(0xffffff)), "");

    @ParameterizedTest
    @CsvSource({
        "LINEAR, 0.3, 0.25",
        "SMOOTH, 0.3, 0.15625",
        "CONSTANT, 0.59, 0",
        "CONSTANT, 0.6, 1",
        "LINEAR, 0, 0",
        "SMOOTH, 1, 1"
    })
    void blendModesAreLinearSmoothstepAndConstant(Blend blend, double position, double expected) {
        Ramp<Double> ramp = NUMBERS.form().defaults().with(NUMBERS.blend(), blend);
        assertThat(ramp.sampler().apply(position)[0]).isCloseTo(expected, within(1e-9));
    }

    /** Oklab's lightness is the cube root of a grey's, so a half is 0.125 linear, or 99 in sRGB. */
    @Test
    void halfwayFromBlackToWhiteDependsOnTheSpace() {
        Ramp<Rgb> ramp = GREYS.form().defaults();
        assertThat(ramp.at(0.5)).isEqualTo(Rgb.of(0x808080));
        assertThat(ramp.with(GREYS.space().orElseThrow(), ColorSpace.OKLAB).at(0.5))
                .isEqualTo(Rgb.of(0x636363));
    }

    @Test
    void redHasItsPublishedOklabCoordinatesAndConvertsBack() {
        double[] lab = ColorSpace.OKLAB.fromSrgb(new double[] {1, 0, 0});
        assertThat(lab).containsExactly(new double[] {0.628, 0.2249, 0.1258}, within(1e-3));
        assertThat(Rgb.of(ColorSpace.OKLAB.toSrgb(lab))).isEqualTo(Rgb.of(0xff0000));
    }

    @Test
    void reversingMirrorsAHardEdgeToo() {
        Ramp<Double> ramp = NUMBERS.form()
                .defaults()
                .with(NUMBERS.stops(), List.of(NUMBERS.stop(0.3, 0.1), NUMBERS.stop(0.3, 0.9), NUMBERS.stop(1, 0.5)));
        for (double position : new double[] {0, 0.29, 0.31, 0.8}) {
            assertThat(ramp.reversed().at(1 - position)).isCloseTo(ramp.at(position), within(1e-3));
        }
        assertThat(ramp.reversed().reversed()).isEqualTo(ramp);
    }

    @Test
    void distributingSpacesTheStopsEvenly() {
        Ramp<Rgb> foam = Ramps.FORM.defaults().get(Ramps.FOAM).distributed();
        assertThat(foam.stops()).map(stop -> stop.get(foam.form().at())).containsExactly(0.0, 0.5, 1.0);
    }
}
