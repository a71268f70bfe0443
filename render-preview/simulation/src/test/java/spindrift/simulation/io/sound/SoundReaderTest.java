package spindrift.simulation.io.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.simulation.TestSounds;
import spindrift.simulation.io.AssetException;

class SoundReaderTest {
    private static double sine(double time) {
        return Math.sin(2 * Math.PI * 441 * time);
    }

    @TempDir
    Path folder;

    private Path write(String type, String coding, int bits, int rate, int channels) throws IOException {
        Path file = folder.resolve("sine." + type);
        AudioFormat format = new AudioFormat(
                new AudioFormat.Encoding(coding), rate, bits, channels, channels * bits / 8, rate, type.equals("aif"));
        AudioSystem.write(
                AudioSystem.getAudioInputStream(
                        format, TestSounds.stream(rate, channels, 0.5, time -> 0.5 * sine(time))),
                type.equals("aif") ? AudioFileFormat.Type.AIFF : AudioFileFormat.Type.WAVE,
                file.toFile());
        return file;
    }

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
        String file = write(type, coding, bits, rate, channels).toString();

        assertThat(SoundReader.measure(file).rms()).isCloseTo(-3.01 - 6.02, within(0.1));
        assertThat(SoundReader.measure(file).seconds()).isEqualTo(0.5);
        float[] left = SoundReader.read(file).left();
        for (int frame = 200; frame < 23_000; frame += 97) {
            assertThat((double) left[frame]).isCloseTo(0.5 * sine(frame / 48_000.0), within(0.02));
        }
    }

    @Test
    void rf64AndABroadcastChunkOfOddLengthAreRead() throws Exception {
        byte[] plain = Files.readAllBytes(write("wav", "PCM_SIGNED", 16, 8000, 1));
        ByteBuffer bytes = ByteBuffer.allocate(plain.length + 60).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put("RF64\377\377\377\377WAVEds64".getBytes(StandardCharsets.ISO_8859_1))
                .putInt(28)
                .putLong(0)
                .putLong(8000)
                .putLong(4000)
                .putInt(0);
        bytes.put("bext\3\0\0\0sea\0".getBytes(StandardCharsets.ISO_8859_1))
                .put(plain, 12, 28)
                .putInt(-1)
                .put(plain, 44, 8000);

        SoundReader.Level level = SoundReader.measure(
                Files.write(folder.resolve("big.wav"), bytes.array()).toString());

        assertThat(List.of(level.seconds(), Math.rint(level.rms()))).containsExactly(0.5, -9.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wav", "aif"})
    void aFileCutShortIsRefusedAndADamagedHeaderIsRefusedOrRead(String type) throws IOException {
        Path file = write(type, "PCM_SIGNED", 16, 8000, 1);
        byte[] whole = Files.readAllBytes(file);
        for (int length = 1; length < 80; length++) {
            Files.write(file, Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> SoundReader.measure(file.toString())).isInstanceOf(AssetException.class);
        }
        SplittableRandom random = new SplittableRandom(6);
        for (int i = 0; i < 300; i++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(54)] = (byte) random.nextInt();
            try {
                assertThat(SoundRole.LOOP
                                .read(Files.write(file, damaged).toString())
                                .rms())
                        .isFinite();
            } catch (AssetException e) {
                assertThat(e).hasMessageStartingWith("it");
            }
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
