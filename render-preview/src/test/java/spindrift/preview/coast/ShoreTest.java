package spindrift.preview.coast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.coast.Surf;
import spindrift.presets.form.Span;
import spindrift.preview.Quality;
import spindrift.preview.Seas;
import spindrift.preview.asset.Plane;
import spindrift.preview.sea.Waves;

/** On a plain beach: the land is at −X, the waterline at x = 0, and the slope is 1 in 20. */
class ShoreTest {
    private final Shore beach =
            new Shore(new Terrain(new Heightmap(Plane.of(2, 2, (x, y) -> 1 - x), 1), 4000, new Span(-100, 100)), 512);

    private static double[] heightsAlong(Waves waves, double x) {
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
        Waves open = Seas.waves(Seas.at(7), Quality.NORMAL, 5);
        Waves coastal = Seas.waves(Seas.at(7), Quality.NORMAL, 5);
        coastal.setBed(beach);

        assertThat(DoubleStream.of(10, 40, 120, 1000).mapToObj(x -> rms(heightsAlong(coastal, x))))
                .isSorted();
        assertThat(rms(heightsAlong(coastal, 20))).isLessThan(0.2 * rms(heightsAlong(open, 20)));
        assertThat(rms(heightsAlong(coastal, 1000))).isCloseTo(rms(heightsAlong(open, 1000)), withinPercentage(1));
    }

    @Test
    void aHurricaneNeitherFloodsTheLandNorBaresTheBed() {
        Waves waves = Seas.waves(Seas.at(12), Quality.NORMAL, 5);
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

    @Test
    void coastalFoamFallsSmoothlyFromTheWaterlineAndNoiseTearsIt() {
        Plane even = CoastalFoam.of(beach, Surf.FORM.defaults().with(Surf.BREAKUP, 0.0));
        Plane torn = CoastalFoam.of(beach, Surf.FORM.defaults().with(Surf.BREAKUP, 1.0));

        assertThat(even.get(256, 200)).isGreaterThan(0.6f);
        assertThat(IntStream.range(256, 266).mapToObj(x -> -even.get(x, 200)))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(even.get(290, 200)).isLessThan(0.01f);
        DoubleSummaryStatistics alongShore =
                IntStream.range(0, 512).mapToDouble(y -> torn.get(256, y)).summaryStatistics();
        assertThat(alongShore.getMax() - alongShore.getMin()).isGreaterThan(0.6);
    }
}
