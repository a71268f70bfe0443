package spindrift.simulation.sea;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import spindrift.presets.Preset;
import spindrift.presets.form.Range;
import spindrift.presets.sea.EqualiserPoint;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SwellSystem;
import spindrift.preview.Quality;
import spindrift.preview.api.Ocean;
import spindrift.simulation.TestPresets;

class SwellsAndEqualiserTest {
    private static SwellSystem swell(double height, double period, double direction) {
        return SwellSystem.FORM
                .defaults()
                .with(SwellSystem.HEIGHT, height)
                .with(SwellSystem.PERIOD, period)
                .with(SwellSystem.DIRECTION, direction);
    }

    private static Preset withSwells(double force, SwellSystem... swells) {
        return TestPresets.at(force).update(Preset.SEA, sea -> sea.with(Sea.SWELLS, List.of(swells)));
    }

    private static EqualiserPoint point(double wavelength, double gain) {
        return EqualiserPoint.FORM
                .defaults()
                .with(EqualiserPoint.WAVELENGTH, wavelength)
                .with(EqualiserPoint.GAIN, gain);
    }

    private static final Preset EQUALISED = TestPresets.at(7)
            .update(Preset.SEA, sea -> sea.with(Sea.EQUALISER, List.of(point(4, 1), point(32, 0.2), point(200, 1))));

    @Test
    void aCalmCarriesASwellOfItsOwnHeightAndPeriod() {
        SeaMeasurement measured = SeaMeasurement.of(withSwells(0, swell(2, 14, 250)), Quality.DRAFT);

        assertThat(measured.height()).isCloseTo(2, withinPercentage(3));
        assertThat(measured.peakPeriod()).isCloseTo(14, withinPercentage(5));
        assertThat(measured.whitecapPercent()).isCloseTo(0, within(1e-6));
    }

    @Test
    void crossingSwellsAndTheWindSeaAddByTheirSquares() {
        SeaMeasurement measured = SeaMeasurement.of(withSwells(7, swell(2, 14, 250), swell(3, 9, 160)), Quality.DRAFT);

        assertThat(measured.height()).isCloseTo(Math.sqrt(4 * 4 + 2 * 2 + 3 * 3), withinPercentage(3));
    }

    @Test
    void aSwellComesFromItsBearing() {
        Ocean ocean = Ocean.of(withSwells(0, swell(2, 10, 270)), Quality.DRAFT);
        double[] before = heights(ocean, 0);
        ocean.setTime(2.5);

        // From the west, it has gone a quarter of its 156 m along +X.
        assertThat(TestPresets.correlation(before, heights(ocean, 39))).isGreaterThan(0.9);
    }

    @Test
    void theEqualiserKeepsTheHeightAndTheWavesStayInPlace() {
        assertThat(SeaMeasurement.of(EQUALISED, Quality.DRAFT).height()).isCloseTo(4, withinPercentage(3));
        assertThat(TestPresets.correlation(heights(Ocean.of(TestPresets.at(7)), 0), heights(Ocean.of(EQUALISED), 0)))
                .isBetween(0.85, 0.999);
    }

    @Test
    void theEqualiserScalesOneWavelengthAgainstAnother() {
        WaveSpectrum flat = new WaveSpectrum(SeaState.of(TestPresets.at(7)), Quality.DRAFT);
        WaveSpectrum shaped = new WaveSpectrum(SeaState.of(EQUALISED), Quality.DRAFT);

        // In the second tile, 13 waves are 32 m long. In the third, 25 waves are 3.2 m long.
        double cut = shaped.amplitude(1, 0, 13) / flat.amplitude(1, 0, 13);
        double kept = shaped.amplitude(2, 0, 25) / flat.amplitude(2, 0, 25);
        assertThat(cut / kept).isCloseTo(0.2, withinPercentage(1));
    }

    @Test
    void soloMutesOtherWavesAndLeavesItsOwnAsTheyAre() {
        SeaState sea = SeaState.of(TestPresets.at(7));
        WaveSpectrum all = new WaveSpectrum(sea, Quality.DRAFT);
        WaveSpectrum solo = new WaveSpectrum(sea.withSolo(new Range(15, 80)), Quality.DRAFT);

        assertThat(solo.amplitude(1, 0, 13)).isPositive().isEqualTo(all.amplitude(1, 0, 13));
        assertThat(solo.amplitude(2, 0, 25)).isZero();
    }

    private static double[] heights(Ocean ocean, double shiftX) {
        return IntStream.range(0, 900)
                .mapToDouble(i -> ocean.height(shiftX + 47.0 * (i % 30), 53.0 * Math.floorDiv(i, 30)))
                .toArray();
    }
}
