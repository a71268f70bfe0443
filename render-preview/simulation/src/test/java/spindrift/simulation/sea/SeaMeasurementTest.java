package spindrift.simulation.sea;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import spindrift.presets.Preset;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SeaKey;
import spindrift.preview.Quality;
import spindrift.simulation.TestPresets;

class SeaMeasurementTest {
    /** Every half force, with the seeds and qualities taking turns. */
    static Stream<Arguments> seas() {
        return IntStream.rangeClosed(1, 24)
                .mapToObj(i -> Arguments.of(
                        i / 2.0, i * 37 % 100, List.of(Quality.values()).get(i % 3)));
    }

    @ParameterizedTest
    @MethodSource("seas")
    void theMeasuredHeightAndPeakMatchTheKeys(double force, int seed, Quality quality) {
        assertMeasuresAsDialled(TestPresets.withSea(TestPresets.at(force), Sea.SEED, (double) seed), quality);
    }

    @ParameterizedTest
    @CsvSource({"1, 0.03, 5", "13, 0.5, 60", "69, 2, 5", "69, 4, 60", "700, 20, 25"})
    void theHeightAndPeakAlsoMatchAtTheEdgesOfBandsAndRanges(double scale, double height, double spread) {
        Preset preset = TestPresets.withKey(
                TestPresets.withKey(TestPresets.at(5), SeaKey.SURFACE_SCALE, scale), SeaKey.HEIGHT, height);
        assertMeasuresAsDialled(TestPresets.withSea(preset, Sea.SPREAD, spread), Quality.DRAFT);
    }

    private static void assertMeasuresAsDialled(Preset preset, Quality quality) {
        SeaMeasurement measured = SeaMeasurement.of(preset, quality);
        SeaKey dialled = preset.seaState();
        assertThat(measured.height()).isCloseTo(dialled.get(SeaKey.HEIGHT), withinPercentage(3));
        assertThat(measured.peakWavelength()).isCloseTo(dialled.get(SeaKey.SURFACE_SCALE), withinPercentage(8));
    }

    @Test
    void forceZeroIsAMirror() {
        SeaMeasurement measured = SeaMeasurement.of(TestPresets.at(0), Quality.NORMAL);
        assertThat(measured.height()).isZero();
        assertThat(measured.peakPeriod()).isZero();
        assertThat(measured.whitecapPercent()).isLessThan(1e-6);
    }
}
