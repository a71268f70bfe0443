package spindrift.simulation.sea;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.junit.jupiter.api.Test;
import spindrift.presets.Preset;
import spindrift.presets.sea.Sea;
import spindrift.preview.Quality;
import spindrift.simulation.TestPresets;

class CrestShapeTest {
    private static final Preset GALE = TestPresets.empty(9);
    private static final int SIDE = 120;
    private static final double SPACING_METRES = 17.3;

    private static double[] sample(DoubleBinaryOperator valueAt) {
        return IntStream.range(0, SIDE * SIDE)
                .mapToDouble(i ->
                        valueAt.applyAsDouble(SPACING_METRES * (i % SIDE), SPACING_METRES * Math.floorDiv(i, SIDE)))
                .toArray();
    }

    private static double moment(double[] values, int power) {
        double mean = Arrays.stream(values).average().orElseThrow();
        return Arrays.stream(values)
                .map(value -> Math.pow(value - mean, power))
                .average()
                .orElseThrow();
    }

    private static double skewness(double[] values) {
        return moment(values, 3) / Math.pow(moment(values, 2), 1.5);
    }

    private static double[] heights(Preset preset) {
        return sample(TestPresets.waves(preset, Quality.NORMAL, 0)::height);
    }

    private static double[] slopesAlongTheWaves(Preset preset) {
        WaveField waves = TestPresets.waves(preset, Quality.NORMAL, 0);
        Vector2dc forward = SeaState.of(preset).waveDirection();
        return sample((x, z) -> waves.height(x + 2 * forward.x(), z + 2 * forward.y()) - waves.height(x, z));
    }

    /** Returns how far each point stands above the water 15 m before it and behind it. */
    private static double[] prominences(Preset preset) {
        WaveField waves = TestPresets.waves(preset, Quality.NORMAL, 0);
        Vector2dc step = SeaState.of(preset).waveDirection().mul(15, new Vector2d());
        return sample((x, z) -> waves.height(x, z)
                - (waves.height(x + step.x(), z + step.y()) + waves.height(x - step.x(), z - step.y())) / 2);
    }

    @Test
    void peakedCrestsAreSharperThanTheirTroughsAndKeepTheSignificantHeight() {
        Preset peaked = TestPresets.withSea(GALE, Sea.PEAKS, 1.0);

        assertThat(skewness(prominences(peaked))).isGreaterThan(skewness(prominences(GALE)) + 0.1);
        assertThat(Math.sqrt(moment(heights(peaked), 2)))
                .isCloseTo(Math.sqrt(moment(heights(GALE), 2)), withinPercentage(3));
    }

    @Test
    void aLeaningWaveIsSteeperInFrontThanBehind() {
        assertThat(skewness(slopesAlongTheWaves(GALE))).isBetween(-0.15, 0.15);
        assertThat(skewness(slopesAlongTheWaves(TestPresets.withSea(GALE, Sea.LEAN, 1.0))))
                .isLessThan(-0.3);
    }

    @Test
    void groupsGatherTheHeightAtThePeakOfTheSpectrum() {
        assertThat(heightAtPeak(TestPresets.withSea(GALE, Sea.GROUPS, 1.0))).isGreaterThan(1.1 * heightAtPeak(GALE));
    }

    private static double heightAtPeak(Preset preset) {
        List<Double> heights = new WaveSpectrum(SeaState.of(preset), Quality.NORMAL)
                .heightsByWavelength().stream()
                        .flatMap(band -> band.values().stream())
                        .toList();
        return Collections.max(heights);
    }
}
