package spindrift.simulation.io.image;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.math.FloatGrid;

/**
 * Reads Radiance {@code .hdr} files. stb_image is not used: it invents pixels for some, and for any that are truncated.
 */
final class RadianceHdrReader {
    private static final Pattern SIZE = Pattern.compile("\\n\\r?\\n([-+])Y (\\d{1,9}) \\+X (\\d{1,9})\\r?\\n");
    private static final int MAX_HEADER_BYTES = 1 << 16;

    /** A pixel is three mantissas of 8 bits, and their shared exponent with 128 for 0. */
    private static final int BYTES = 4;

    private static final int EXPONENT_BIAS = 128 + 8;

    private RadianceHdrReader() {}

    static FloatImage read(ByteBuffer bytes, ImageLimits limits) throws AssetException {
        String header = StandardCharsets.ISO_8859_1
                .decode(bytes.slice(0, Math.min(bytes.limit(), MAX_HEADER_BYTES)))
                .toString();
        Matcher size = SIZE.matcher(header);
        if (!size.find() || header.substring(0, size.start()).contains("FORMAT=32-bit_rle_xyze")) {
            throw new AssetException("its header is not that of an RGBE image in rows from left to right");
        }
        int height = Integer.parseInt(size.group(2));
        int width = Integer.parseInt(size.group(3));
        int stride = limits.stride(width, height);
        List<FloatGrid> channels = Stream.generate(() ->
                        new FloatGrid(ImageLimits.sampleCount(width, stride), ImageLimits.sampleCount(height, stride)))
                .limit(limits.channels())
                .toList();
        bytes.order(ByteOrder.BIG_ENDIAN).position(size.end());
        byte[] row = new byte[BYTES * width];
        for (int i = 0; i < height; i++) {
            readRow(bytes, row);
            int y = size.group(1).equals("-") ? i : height - 1 - i;
            if (y % stride == 0) {
                storeRow(row, stride, channels, y / stride);
            }
        }
        return new FloatImage(channels, width, height, 0);
    }

    private static void storeRow(byte[] row, int stride, List<FloatGrid> channels, int y) {
        for (int x = 0, at = 0; at < row.length; x++, at += BYTES * stride) {
            int exponent = Byte.toUnsignedInt(row[at + 3]) - EXPONENT_BIAS;
            for (int channel = 0; channel < channels.size(); channel++) {
                channels.get(channel).set(x, y, Math.scalb(1.0 * Byte.toUnsignedInt(row[at + channel]), exponent));
            }
        }
    }

    private static void readRow(ByteBuffer bytes, byte[] row) throws AssetException {
        int runLengthMark = 0x02020000 | (row.length / BYTES);
        try {
            if (bytes.mark().getInt() != runLengthMark) {
                bytes.reset().get(row);
                return;
            }
            for (int channel = 0; channel < BYTES; channel++) {
                readRuns(bytes, row, channel);
            }
        } catch (BufferUnderflowException e) {
            throw new AssetException("the image is cut short", e);
        }
    }

    /** A count over 128 repeats the next byte; any other is followed by that many. */
    private static void readRuns(ByteBuffer bytes, byte[] row, int channel) throws AssetException {
        for (int at = channel; at < row.length; ) {
            int code = Byte.toUnsignedInt(bytes.get());
            boolean repeat = code > 128;
            int count = repeat ? code - 128 : code;
            if (count == 0 || at + BYTES * (count - 1) >= row.length) {
                throw new AssetException("the image is damaged: a run of pixels does not fit its row");
            }
            for (int i = 0; i < count; i++, at += BYTES) {
                row[at] = repeat && i > 0 ? row[at - BYTES] : bytes.get();
            }
        }
    }
}
