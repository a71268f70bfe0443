package spindrift.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import spindrift.pipeline.csv.DesignSheet;
import spindrift.pipeline.csv.EmitterCsv;
import spindrift.pipeline.gradients.ImportedGradient;
import spindrift.presets.Preset;
import spindrift.presets.coast.RawByteOrder;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;
import spindrift.presets.file.PresetJson;
import spindrift.presets.wind.Wind;
import spindrift.simulation.TestImages;
import spindrift.simulation.TestSounds;
import spindrift.simulation.coast.HeightmapFile;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.image.ImageFiles;
import spindrift.simulation.io.image.ImageLimits;
import spindrift.simulation.io.sound.SoundRole;
import spindrift.simulation.math.FloatGrid;

/** Truncated or corrupted files are read, or rejected with a message. They never cause another exception. */
class DamagedFilesTest {
    private static final int DAMAGED_COPIES = 150;

    /** Most header fields are within this many bytes of the start. */
    private static final int HEADER_BYTES = 96;

    private static final String GRADIENT = """
            GIMP Gradient
            Name: Dusk
            2
            0 0.2 0.5 1 0 0 1 0 1 0 1 0 0
            0.5 0.75 1 0 1 0 1 0 0 1 0.5 2 1
            """;

    @TempDir
    Path folder;

    interface Maker {
        Path make(Path file) throws IOException;
    }

    interface Reader {
        Object read(Path file) throws AssetException, PresetException;
    }

    static Stream<Arguments> kinds() {
        FloatGrid.Generator slope = (x, y) -> (x + y) / 30.0;
        Reader heightmap = file -> new HeightmapFile(file.toString(), 0, RawByteOrder.LITTLE).read();
        Reader sound = file -> SoundRole.LOOP.read(file.toString());
        String tables = EmitterCsv.write(Preset.defaults().get(Preset.WIND).get(Wind.EMITTERS));
        return Stream.of(
                kind(
                        "sea.json",
                        file -> Files.writeString(file, PresetJson.write(Preset.defaults())),
                        PresetFiles::open),
                kind("tables.csv", file -> Files.writeString(file, tables), EmitterCsv::open),
                kind(
                        "design.csv",
                        file -> Files.writeString(file, "Preset,Forces,Greatest height (m),Ships\n\"a,b\",0-4,0.5,3\n"),
                        DesignSheet::open),
                kind(
                        "dusk.ggr",
                        file -> Files.writeString(file, GRADIENT),
                        file -> ImportedGradient.read(file.toString())),
                kind("wind.wav", file -> TestSounds.wav(file, 8000, 0.05, time -> Math.sin(900 * time)), sound),
                kind("wind.aiff", DamagedFilesTest::aiff, sound),
                kind("bay.png", file -> TestImages.png(file, 16, 12, slope), heightmap),
                kind("bay.raw", file -> TestImages.raw(file, 12, 12, slope), heightmap),
                kind("bay.exr", file -> TestImages.exr(file, 16, 12, 0, slope), heightmap),
                kind(
                        "sky.hdr",
                        file -> TestImages.hdr(file, 16, 8, slope),
                        file -> ImageFiles.read(file.toString(), new ImageLimits(64, 3))));
    }

    private static Arguments kind(String name, Maker maker, Reader reader) {
        return Arguments.of(name, maker, reader);
    }

    private static Path aiff(Path file) throws IOException {
        AudioSystem.write(
                TestSounds.stream(8000, 2, 0.05, time -> Math.sin(900 * time)),
                AudioFileFormat.Type.AIFF,
                file.toFile());
        return file;
    }

    private static byte[] damaged(byte[] whole, Random random) {
        if (random.nextInt(4) == 0) {
            return Arrays.copyOf(whole, random.nextInt(whole.length));
        }
        byte[] bytes = whole.clone();
        int reach = random.nextBoolean() ? Math.min(HEADER_BYTES, bytes.length) : bytes.length;
        for (int flips = 1 + random.nextInt(3); flips > 0; flips--) {
            int at = random.nextInt(reach);
            bytes[at] = (byte) (bytes[at] ^ (random.nextBoolean() ? 1 << random.nextInt(8) : 0xff));
        }
        return bytes;
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("kinds")
    void aDamagedFileIsReadOrRejectedWithAMessage(String name, Maker maker, Reader reader) throws Exception {
        Path file = maker.make(folder.resolve(name));
        byte[] whole = Files.readAllBytes(file);
        assertThat(reader.read(file)).isNotNull();
        Random random = new Random(1);
        List<String> refusals = new ArrayList<>();
        for (int copy = 0; copy < Integer.getInteger("damaged.copies", DAMAGED_COPIES); copy++) {
            try {
                reader.read(Files.write(file, damaged(whole, random)));
            } catch (AssetException | PresetException e) {
                refusals.add(String.valueOf(e.getMessage()));
            }
        }
        assertThat(refusals)
                .isNotEmpty()
                .noneMatch(message -> message.contains("Exception") || message.endsWith("(null)"));
    }
}
