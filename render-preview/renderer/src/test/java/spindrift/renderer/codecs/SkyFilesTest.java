package spindrift.renderer.codecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.image.FloatImage;
import spindrift.simulation.io.image.ImageFiles;
import spindrift.simulation.io.image.ImageLimits;

class SkyFilesTest {
    private static final ImageLimits WHOLE = new ImageLimits(200, 3);

    /** A row of 8 pixels: red counts up from 1, green is 64, blue 0, and all are times 2⁻⁷. */
    private static final String RUNS = "\2\2\0\10" + "\10\1\2\3\4\5\6\7\10" + "\210\100" + "\210\0" + "\210\201";

    private static final String BLACK = "\2\2\0\10" + "\210\0".repeat(4);

    @Test
    void anExrWithDwabIsThePictureThatZipGives() throws AssetException {
        FloatImage lossy = ImageFiles.read(StudioFiles.path("sky/dwab.exr").toString(), WHOLE);
        FloatImage exact = ImageFiles.read(StudioFiles.path("sky/zip.exr").toString(), WHOLE);

        for (int channel = 0; channel < 3; channel++) {
            assertThat(lossy.channel(channel).values())
                    .containsExactly(exact.channel(channel).values(), within(0.02f));
        }
    }

    @ParameterizedTest
    @CsvSource({"-Y, 0", "+Y, 1"})
    void aRadianceFileIsReadWithItsRowsInEitherOrder(String axis, int row, @TempDir Path folder) throws Exception {
        String text = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n" + axis + " 2 +X 8\n" + RUNS + BLACK;
        Path file = Files.writeString(folder.resolve("sky.hdr"), text, StandardCharsets.ISO_8859_1);

        FloatImage image = ImageFiles.read(file.toString(), WHOLE);

        assertThat(image.channels().stream().map(channel -> channel.get(5, row)))
                .containsExactly(6f / 128, 0.5f, 0f);
        assertThat(image.channel(1).get(5, 1 - row)).isZero();
    }
}
