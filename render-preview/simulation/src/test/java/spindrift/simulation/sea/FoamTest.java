package spindrift.simulation.sea;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.Preset;
import spindrift.presets.sea.SeaKey;
import spindrift.preview.Quality;
import spindrift.simulation.TestPresets;

class FoamTest {
    private static SeaSurface warmedUp(Preset preset) {
        SeaSurface surface = new SeaSurface(Quality.NORMAL);
        surface.edit(new WaveSpectrum(SeaState.of(preset), Quality.NORMAL), WaveBreaking.of(preset));
        surface.seek(0);
        return surface;
    }

    private static double coverAfter(SeaSurface surface, double seconds, int framesPerSecond) {
        for (int frame = 1; frame <= seconds * framesPerSecond; frame++) {
            surface.advanceTo(frame / (double) framesPerSecond);
        }
        return surface.whitecapCover();
    }

    @ParameterizedTest
    @CsvSource({"5, 0.8", "6, 2", "7, 4.4", "8, 8.7", "9, 16"})
    void whitecapsCoverWhatMonahanFound(double force, double percent) {
        assertThat(SeaMeasurement.of(TestPresets.at(force), Quality.NORMAL).whitecapPercent())
                .isBetween(percent / 1.5, percent * 1.5);
    }

    @Test
    void coverRisesWithEveryForceUpToAHurricane() {
        assertThat(IntStream.rangeClosed(3, 12)
                        .mapToObj(force -> warmedUp(TestPresets.at(force)).whitecapCover()))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(ints = {15, 240})
    void foamFadesExponentiallyAtAnyFrameRate(int framesPerSecond) {
        SeaSurface surface = warmedUp(TestPresets.at(7));
        double before = surface.whitecapCover();
        surface.edit(
                new WaveSpectrum(SeaState.of(TestPresets.at(7)), Quality.NORMAL),
                WaveBreaking.of(TestPresets.withKey(TestPresets.at(7), SeaKey.FOAM_AMOUNT, 0)));
        assertThat(coverAfter(surface, 2, framesPerSecond) / before).isCloseTo(Math.exp(-0.3 * 2), withinPercentage(1));
    }

    @Test
    void aSeekGivesTheFoamThatRunningWould() {
        SeaSurface ran = warmedUp(TestPresets.at(8));
        SeaSurface sought = warmedUp(TestPresets.at(8));
        sought.seek(12);
        assertThat(sought.whitecapCover()).isCloseTo(coverAfter(ran, 12, 30), withinPercentage(10));
    }

    @Test
    void slowerDecayAndAGreaterAmountEachLeaveMoreFoam() {
        double baseline = warmedUp(TestPresets.at(7)).whitecapCover();
        assertThat(warmedUp(TestPresets.withKey(TestPresets.at(7), SeaKey.FOAM_DECAY, 0.1))
                        .whitecapCover())
                .isGreaterThan(1.5 * baseline);
        assertThat(warmedUp(TestPresets.withKey(TestPresets.at(7), SeaKey.FOAM_AMOUNT, 2))
                        .whitecapCover())
                .isGreaterThan(1.5 * baseline);
    }

    @Test
    void steppingACascadeAllocatesNothing() {
        CascadeMaps tile = warmedUp(TestPresets.at(7)).cascadeMaps().get(1);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        tile.step(0, 0);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int frame = 0; frame < 100; frame++) {
            tile.step(frame, 1);
        }
        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 100).isLessThan(16);
    }
}
