package spindrift.simulation.io.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.simulation.TestSounds;

/** With no native decoders on the class path, the JDK reads the files. */
class SoundReaderTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "wav, PCM_UNSIGNED, 8, 8000, 1",
        "wav, PCM_SIGNED, 16, 44100, 2",
        "wav, PCM_SIGNED, 24, 96000, 6",
        "wav, PCM_SIGNED, 32, 48000, 3",
        "wav, PCM_FLOAT, 32, 22050, 2",
        "wav, ULAW, 8, 8000, 1",
        "wav, ALAW, 8, 8000, 2",
        "aif, PCM_SIGNED, 16, 44100, 2",
        "aif, PCM_SIGNED, 24, 48000, 1"
    })
    void aSineAtHalfScaleReadsNineDecibelsDownAndKeepsItsPitch(
            String type, String coding, int bits, int rate, int channels) throws Exception {
        String file =
                TestSounds.sine(folder, type, coding, bits, rate, channels).toString();

        assertThat(SoundReader.measure(file).rms()).isCloseTo(-3.01 - 6.02, within(0.1));
        assertThat(SoundReader.measure(file).seconds()).isEqualTo(0.5);
        float[] left = SoundReader.read(file).left();
        for (int frame = 200; frame < 23_000; frame += 97) {
            assertThat((double) left[frame]).isCloseTo(TestSounds.sine(frame / 48_000.0), within(0.02));
        }
    }

    @Test
    void aLoopHasNoClickWhereItsEndMeetsItsStart() throws Exception {
        float[] loop = SoundRole.LOOP
                .read(TestSounds.wav(folder.resolve("ramp.wav"), 48_000, 3, time -> time / 3 - 0.5)
                        .toString())
                .left();

        assertThat(IntStream.range(0, loop.length)
                        .mapToDouble(i -> Math.abs(loop[i] - loop[(i + 1) % loop.length]))
                        .max()
                        .orElseThrow())
                .isLessThan(2e-4);
    }
}
