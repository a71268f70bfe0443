package spindrift.renderer.codecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.simulation.TestSounds;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.sound.SoundReader;
import spindrift.simulation.io.sound.SoundRole;

class SoundFilesTest {
    @TempDir
    Path folder;

    /** The levels are those of ffmpeg's decode, or of a sine at half scale. */
    @ParameterizedTest
    @CsvSource({
        "surround.ogg, 1, -27.08",
        "chained.ogg, 3, -25.38",
        "gust.mp3, 1, -24.99",
        "gust.flac, 0.5, -24.08",
        "gust.opus, 1, -25.92",
        "chained-mono-stereo.ogg, 4, -9.03",
        "big-endian-16.wav, 0.05, -9.03",
        "big-endian-24.wav, 0.05, -9.03",
        "big-endian-float.wav, 0.05, -9.03"
    })
    void aFileHasItsLengthAndItsLevel(String name, double seconds, double rms) throws AssetException {
        String file = StudioFiles.path("sound/" + name).toString();
        SoundReader.Level level = SoundReader.measure(file);

        assertThat(level.seconds()).isCloseTo(seconds, withinPercentage(1));
        assertThat(level.rms()).isCloseTo(rms, within(0.1));
        assertThat(SoundRole.EMITTER.read(file).seconds()).isCloseTo(seconds, withinPercentage(1));
    }

    @ParameterizedTest
    @CsvSource({
        "wav, PCM_UNSIGNED, 8, 1",
        "wav, PCM_SIGNED, 24, 6",
        "wav, PCM_FLOAT, 32, 2",
        "wav, ALAW, 8, 2",
        "aif, PCM_SIGNED, 24, 1"
    })
    void aSineKeepsItsSamples(String type, String coding, int bits, int channels) throws Exception {
        float[] samples = SoundRole.EMITTER
                .read(TestSounds.sine(folder, type, coding, bits, 8000, channels)
                        .toString())
                .left();

        for (int frame = 200; frame < 23_000; frame += 97) {
            assertThat((double) samples[frame]).isCloseTo(TestSounds.sine(frame / 48_000.0), within(0.02));
        }
    }

    @Test
    void aWavWhoseHeaderContradictsItselfIsRefused() {
        assertThatThrownBy(() -> SoundReader.measure(
                        StudioFiles.path("sound/wrong-block-align.wav").toString()))
                .hasMessageContaining("header");
    }

    @Test
    void aPlaylistIsNotFollowed() throws IOException {
        TestSounds.sine(folder, "wav", "PCM_SIGNED", 16, 8000, 1);
        Path list = Files.writeString(folder.resolve("list.wav"), "ffconcat version 1.0\nfile sine.wav\n");

        assertThatThrownBy(() -> SoundReader.measure(list.toString())).hasMessageContaining("not a WAV");
    }

    @Test
    void rf64AndABroadcastChunkOfOddLengthAreRead() throws Exception {
        byte[] plain = Files.readAllBytes(TestSounds.sine(folder, "wav", "PCM_SIGNED", 16, 8000, 1));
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
        Path file = TestSounds.sine(folder, type, "PCM_SIGNED", 16, 8000, 1);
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
}
