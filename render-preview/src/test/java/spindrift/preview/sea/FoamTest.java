package spindrift.preview.sea;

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
import spindrift.preview.Seas;

class FoamTest {
    private static Surface developed(Preset preset) {
        Surface surface = new Surface(Quality.NORMAL);
        surface.tune(new Spectrum(SeaState.of(preset), Quality.NORMAL));
        surface.tune(Breaking.of(preset));
        surface.seek(0);
        return surface;
    }

    private static double coverAfter(Surface surface, double seconds, int framesPerSecond) {
        for (int frame = 1; frame <= seconds * framesPerSecond; frame++) {
            surface.advanceTo(frame / (double) framesPerSecond);
        }
        return surface.whitecapCover();
    }

    @ParameterizedTest
    @CsvSource({"5, 0.8", "6, 2", "7, 4.4", "8, 8.7", "9, 16"})
    void whitecapsCoverWhatMonahanFound(double force, double percent) {
        assertThat(Measurement.of(Seas.at(force), Quality.NORMAL).whitecapPercent())
                .isBetween(percent / 1.5, percent * 1.5);
    }

    @Test
    void coverRisesWithEveryForceUpToAHurricane() {
        assertThat(IntStream.rangeClosed(3, 12)
                        .mapToObj(force -> developed(Seas.at(force)).whitecapCover()))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(ints = {15, 240})
    void foamFadesExponentiallyAtAnyFrameRate(int framesPerSecond) {
        Surface surface = developed(Seas.at(7));
        double before = surface.whitecapCover();
        surface.tune(Breaking.of(Seas.withKey(Seas.at(7), SeaKey.FOAM_AMOUNT, 0)));
        assertThat(coverAfter(surface, 2, framesPerSecond) / before).isCloseTo(Math.exp(-0.3 * 2), withinPercentage(1));
    }

    @Test
    void aSeekGivesTheFoamThatRunningWould() {
        Surface ran = developed(Seas.at(8));
        Surface sought = developed(Seas.at(8));
        sought.seek(12);
        assertThat(sought.whitecapCover()).isCloseTo(coverAfter(ran, 12, 30), withinPercentage(10));
    }

    @Test
    void slowerDecayAndAGreaterAmountEachLeaveMoreFoam() {
        double usual = developed(Seas.at(7)).whitecapCover();
        assertThat(developed(Seas.withKey(Seas.at(7), SeaKey.FOAM_DECAY, 0.1)).whitecapCover())
                .isGreaterThan(1.5 * usual);
        assertThat(developed(Seas.withKey(Seas.at(7), SeaKey.FOAM_AMOUNT, 2)).whitecapCover())
                .isGreaterThan(1.5 * usual);
    }

    @Test
    void steppingACascadeAllocatesNothing() {
        Tile tile = developed(Seas.at(7)).tiles().get(1);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        tile.step(0, 0);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int frame = 0; frame < 100; frame++) {
            tile.step(frame, 1);
        }
        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 100).isLessThan(16);
    }
}
