package spindrift.simulation.sea;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.Preset;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SeaKey;
import spindrift.preview.Quality;
import spindrift.simulation.TestPresets;

class WaveFieldTest {
    private static final int POINTS = 3000;

    private static double[] heights(WaveField waves, double shiftX, double shiftZ) {
        SplittableRandom random = new SplittableRandom(5);
        return DoubleStream.generate(() ->
                        waves.height(random.nextDouble(-4000, 4000) + shiftX, random.nextDouble(-4000, 4000) + shiftZ))
                .limit(POINTS)
                .toArray();
    }

    private static double[] heights(Preset preset, Quality quality) {
        return heights(TestPresets.waves(preset, quality, 20), 0, 0);
    }

    private static double rmsDifference(double[] first, double[] second) {
        return Math.sqrt(IntStream.range(0, POINTS)
                        .mapToDouble(i -> Math.pow(first[i] - second[i], 2))
                        .sum()
                / POINTS);
    }

    @ParameterizedTest
    @EnumSource(names = {"DRAFT", "HIGH"})
    void qualityDoesNotChangeTheBigWaves(Quality quality) {
        assertThat(rmsDifference(heights(TestPresets.at(7), quality), heights(TestPresets.at(7), Quality.NORMAL)))
                .isLessThan(0.005 * 4);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 4, 7, 12})
    void shipsFeelTheSurfaceThatIsDrawn(double force) {
        WaveField felt = WaveField.forPhysics();
        felt.setSpectrum(new WaveSpectrum(SeaState.of(TestPresets.at(force)), Quality.NORMAL));
        felt.setTime(20);
        double height = TestPresets.at(force).seaState().get(SeaKey.HEIGHT);
        assertThat(rmsDifference(heights(felt, 0, 0), heights(TestPresets.at(force), Quality.HIGH)))
                .isLessThan(0.03 * height);
    }

    static Stream<DoubleFunction<Preset>> sweeps() {
        return Stream.of(
                part -> TestPresets.at(5 + 3 * part),
                part -> TestPresets.withKey(TestPresets.at(7), SeaKey.SURFACE_SCALE, 55 + 30 * part),
                part -> TestPresets.withKey(TestPresets.at(7), SeaKey.CHOPPINESS, 1.5 * part),
                part -> TestPresets.withSea(TestPresets.at(7), Sea.DIRECTION, 345 + 30 * part),
                part -> TestPresets.withSea(TestPresets.at(7), Sea.SPREAD, 10 + 30 * part));
    }

    /** A sea that slid or was dealt anew would differ by √2 standard deviations kilometres from the origin. */
    @ParameterizedTest(name = "sweep {index}")
    @MethodSource("sweeps")
    void aSliderMorphsTheSeaInPlace(DoubleFunction<Preset> sweep) {
        double[] before = heights(sweep.apply(0), Quality.NORMAL);
        for (int step = 1; step <= 15; step++) {
            Preset preset = sweep.apply(step / 15.0);
            double[] after = heights(preset, Quality.NORMAL);
            assertThat(rmsDifference(before, after))
                    .isBetween(1e-4, 0.25 * preset.seaState().get(SeaKey.HEIGHT) / 4);
            before = after;
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 1", "90, -1, 0", "180, 0, -1", "270, 1, 0"})
    void wavesTravelAwayFromWhereTheyComeFromAtTheirPhaseSpeed(double from, int towardsX, int towardsZ) {
        Preset preset = TestPresets.withSea(TestPresets.at(7), Sea.DIRECTION, from);
        double[] now = heights(TestPresets.waves(preset, Quality.NORMAL, 0), 0, 0);
        WaveField later = TestPresets.waves(preset, Quality.NORMAL, 1.5);
        double travelled = 1.5 * 105 / 8.2;
        double ahead = rmsDifference(now, heights(later, towardsX * travelled, towardsZ * travelled));
        assertThat(ahead).isLessThan(0.75 * rmsDifference(now, heights(later, 0, 0)));
    }

    @Test
    void choppinessDrawsWaterTowardsTheCrestsAndKeepsTheSeaLevel() {
        Preset steep = TestPresets.withKey(
                TestPresets.withKey(TestPresets.at(7), SeaKey.SURFACE_SCALE, 60), SeaKey.CHOPPINESS, 1.2);
        WaveField waves = TestPresets.waves(TestPresets.withSea(steep, Sea.DIRECTION, 90.0), Quality.NORMAL, 0);
        double stretchOnCrests = IntStream.range(0, POINTS)
                .filter(i -> waves.displacement(3.7 * i, i, new Vector3d()).y > 1)
                .mapToDouble(i -> waves.displacement(3.7 * i + 1, i, new Vector3d()).x
                        - waves.displacement(3.7 * i - 1, i, new Vector3d()).x)
                .average()
                .orElseThrow();
        assertThat(stretchOnCrests).isLessThan(-0.2);
        assertThat(Arrays.stream(heights(waves, 0, 0)).average().orElseThrow()).isCloseTo(0, within(0.06));
    }

    @Test
    void theHeightOverAPointIsThatOfTheWaterWhichHasMovedThere() {
        WaveField waves = TestPresets.waves(TestPresets.at(6), Quality.NORMAL, 3);
        double[] misses = IntStream.range(0, 200)
                .mapToDouble(i -> {
                    Vector3d moved = waves.displacement(7.3 * i, -3.1 * i, new Vector3d());
                    return Math.abs(waves.height(7.3 * i + moved.x, -3.1 * i + moved.z) - moved.y);
                })
                .toArray();
        assertThat(Arrays.stream(misses).average().orElseThrow()).isLessThan(0.002);
    }

    @Test
    void anotherSeedIsAnotherSea() {
        double[] other = heights(TestPresets.withSea(TestPresets.at(7), Sea.SEED, 2.0), Quality.NORMAL);
        assertThat(rmsDifference(heights(TestPresets.at(7), Quality.NORMAL), other))
                .isCloseTo(Math.sqrt(2), withinPercentage(15));
    }
}
