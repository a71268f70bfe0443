package spindrift.simulation.io.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import spindrift.simulation.io.AssetException;

class RadianceHdrReaderTest {
    private static final ImageLimits WHOLE = new ImageLimits(100, 3);

    /** One row of 8 pixels: red counts up from 1, green is 64, blue 0, and all are times 2⁻⁷. */
    private static byte[] withRunLengths() {
        String row = "\2\2\0\10" + "\10\1\2\3\4\5\6\7\10" + "\210\100" + "\210\0" + "\210\201";
        return ("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 8\n" + row).getBytes(StandardCharsets.ISO_8859_1);
    }

    @Test
    void runsAndLiteralsAreRead() throws AssetException {
        FloatImage image =
                RadianceHdrReader.read(ByteBuffer.wrap(withRunLengths()).order(ByteOrder.nativeOrder()), WHOLE);

        assertThat(image.channel(0).get(5, 0)).isEqualTo(6f / 128);
        assertThat(image.channel(1).values()).containsOnly(0.5f);
        assertThat(image.channel(2).values()).containsOnly(0);
    }

    @Test
    void anyOneDamagedByteIsRefusedOrReadAtTheRightSize() {
        SplittableRandom random = new SplittableRandom(3);
        for (int i = 0; i < 2000; i++) {
            byte[] bytes = withRunLengths();
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            try {
                FloatImage image = RadianceHdrReader.read(ByteBuffer.wrap(bytes), WHOLE);
                assertThat(image.channel(0).values()).hasSize(image.width() * image.height());
            } catch (AssetException e) {
                assertThat(e).hasMessageFindingMatch("header|damaged|cut short|each side");
            }
        }
    }
}
