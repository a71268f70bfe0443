package spindrift.renderer.codecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.coast.RawByteOrder;
import spindrift.presets.form.Range;
import spindrift.simulation.TestImages;
import spindrift.simulation.coast.Heightmap;
import spindrift.simulation.coast.HeightmapFile;
import spindrift.simulation.coast.Terrain;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.math.FloatGrid;

class HeightmapTest {
    private static final int WIDTH = 41;
    private static final int HEIGHT = 21;

    /** Neighbours differ by one step of 16 bits along a row, which 8 bits would lose. */
    private static final FloatGrid.Generator FINE = (x, y) -> (30_000 + x + 700 * y) / 65535.0;

    @TempDir
    Path folder;

    private static Heightmap read(Path file, int rawWidth) throws AssetException {
        return new HeightmapFile(file.toString(), rawWidth, RawByteOrder.LITTLE).read();
    }

    private Path write(String name) throws IOException {
        Path file = folder.resolve(name);
        return switch (name) {
            case "bay.png" -> TestImages.png(file, WIDTH, HEIGHT, FINE);
            case "bay.R16" -> TestImages.raw(file, WIDTH, HEIGHT, FINE);
            case "bay.hdr" -> TestImages.hdr(file, WIDTH, HEIGHT, FINE);
            case "tiles.exr" -> TestImages.exr(file, WIDTH, HEIGHT, 16, FINE);
            default -> TestImages.exr(file, WIDTH, HEIGHT, 0, FINE);
        };
    }

    @ParameterizedTest
    @ValueSource(strings = {"bay.png", "bay.R16", "lines.exr", "tiles.exr"})
    void sixteenBitsSurviveWithRowZeroAtMinusZ(String name) throws Exception {
        Terrain terrain = new Terrain(read(write(name), WIDTH), 400, new Range(0, 65535));

        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                assertThat(terrain.height(10 * x - 200, 10 * y - 100)).isCloseTo(30_000 + x + 700 * y, within(0.02));
            }
        }
    }

    @Test
    void anEightBitSlopeHasNoTerraces() throws Exception {
        BufferedImage image = new BufferedImage(200, 4, BufferedImage.TYPE_BYTE_GRAY);
        IntStream.range(0, 800).forEach(i -> image.getRaster().setSample(i % 200, i / 200, 0, 128 + i % 200 / 4));
        Path file = folder.resolve("slope.png");
        ImageIO.write(image, "png", file.toFile());

        FloatGrid samples = read(file, 0).samples();

        for (int x = 20; x < 180; x++) {
            assertThat(255.0 * samples.get(x, 2)).isCloseTo(128 + (x - 1.5) / 4, within(0.06));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bay.png", "bay.R16", "bay.hdr", "lines.exr", "tiles.exr"})
    void aFileThatIsCutShortIsRefused(String name) throws IOException {
        Path file = write(name);
        byte[] whole = Files.readAllBytes(file);

        for (int length : new int[] {0, 3, 40, whole.length / 2, whole.length - 31}) {
            Files.write(file, Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> read(file, WIDTH), "%d bytes", length).isInstanceOf(AssetException.class);
        }
    }

    @Test
    void anUnusableFileIsRefusedWithTheReason() throws IOException {
        Path wide = TestImages.png(folder.resolve("wide.png"), 8194, 1, (x, y) -> 0);
        Path pointer = Files.writeString(folder.resolve("lfs.png"), "version https://git-lfs.github.com/spec/v1\n");

        assertThatThrownBy(() -> read(wide, 0)).hasMessageContaining("from 1 to 8193");
        assertThatThrownBy(() -> read(pointer, 0)).hasMessageContaining("git lfs pull");
        assertThatThrownBy(() -> read(write("bay.R16"), 0)).hasMessageContaining("RAW width");
        assertThatThrownBy(() -> read(folder, 0)).hasMessageContaining("folder");
    }
}
