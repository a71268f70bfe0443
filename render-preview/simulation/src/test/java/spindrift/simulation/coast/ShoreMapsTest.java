package spindrift.simulation.coast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.form.Range;
import spindrift.preview.Quality;
import spindrift.simulation.TestPresets;
import spindrift.simulation.math.FloatGrid;
import spindrift.simulation.sea.WaveField;

/** On a plain beach: the land is at −X, the waterline at x = 0, and the slope is 1 in 20. */
class ShoreMapsTest {
    private final ShoreMaps beach = new ShoreMaps(
            new Terrain(new Heightmap(FloatGrid.of(2, 2, (x, y) -> 1 - x), 1), 4000, new Range(-100, 100)), 512);

    private static double[] heightsAlong(WaveField waves, double x) {
        return IntStream.range(0, 1500)
                .mapToDouble(i -> waves.height(x, 2.3 * i - 1700))
                .toArray();
    }

    private static double rms(double[] values) {
        return Math.sqrt(
                Arrays.stream(values).map(value -> value * value).average().orElseThrow());
    }

    @ParameterizedTest
    @ValueSource(doubles = {-300, 20, 400, 1500})
    void theDistanceToTheWaterlineIsKnownToUnderASample(double x) {
        assertThat(beach.distance(x, 123)).isCloseTo(x, within(4.0));
    }

    @Test
    void wavesDieDownInTheShallowsAndAreWholeInTheDeep() {
        WaveField open = TestPresets.waves(TestPresets.at(7), Quality.NORMAL, 5);
        WaveField coastal = TestPresets.waves(TestPresets.at(7), Quality.NORMAL, 5);
        coastal.setBed(beach);

        assertThat(DoubleStream.of(10, 40, 120, 1000).mapToObj(x -> rms(heightsAlong(coastal, x))))
                .isSorted();
        assertThat(rms(heightsAlong(coastal, 20))).isLessThan(0.2 * rms(heightsAlong(open, 20)));
        assertThat(rms(heightsAlong(coastal, 1000))).isCloseTo(rms(heightsAlong(open, 1000)), withinPercentage(1));
    }

    @Test
    void aHurricaneNeitherFloodsTheLandNorBaresTheBed() {
        WaveField waves = TestPresets.waves(TestPresets.at(12), Quality.NORMAL, 5);
        waves.setBed(beach);

        assertThat(heightsAlong(waves, -1)).containsOnly(0);
        assertThat(waves.displacement(-1, 50, new Vector3d()).length()).isZero();
        for (double x : new double[] {5, 30, 200}) {
            assertThat(Arrays.stream(heightsAlong(waves, x))
                            .map(Math::abs)
                            .max()
                            .orElseThrow())
                    .isLessThan(x / 20);
        }
    }
}
