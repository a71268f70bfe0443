package spindrift.pipeline.engine.pack;

import ar.com.hjg.pngj.FilterType;
import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.ImageLineByte;
import ar.com.hjg.pngj.PngWriter;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import spindrift.pipeline.bake.HalfFloat;
import spindrift.simulation.math.ShaderMath;

/** Texels in the form that a GPU takes: little-endian, row by row. */
@SuppressWarnings("ArrayRecordComponent") // The bytes are only written to a file.
record RawImage(int width, int height, Format format, byte[] bytes) {
    private static final int COMPRESSION_LEVEL = 4;

    enum Format {
        R8,
        RGBA8,
        R16,
        R16F,
        RG16F,
        RGBA16F,
        R32F,
        RGBA32F
    }

    /** Takes an int for each texel, with red in the lowest byte. */
    static RawImage ofPacked(int width, int height, int[] texels) {
        ByteBuffer buffer = ByteBuffer.allocate(Integer.BYTES * texels.length).order(ByteOrder.LITTLE_ENDIAN);
        buffer.asIntBuffer().put(texels);
        return new RawImage(width, height, Format.RGBA8, buffer.array());
    }

    /** Takes a float for each channel of each texel. Those for whole numbers run from 0 to 1. */
    static RawImage of(int width, int height, Format format, float[] values) {
        ByteBuffer buffer = ByteBuffer.allocate(Float.BYTES * values.length).order(ByteOrder.LITTLE_ENDIAN);
        for (float value : values) {
            switch (format) {
                case R8, RGBA8 -> buffer.put((byte) Math.round(255 * ShaderMath.saturate(value)));
                case R16 -> buffer.putShort((short) Math.round(0xffff * ShaderMath.saturate(value)));
                case R16F, RG16F, RGBA16F -> buffer.putShort(HalfFloat.of(value));
                case R32F, RGBA32F -> buffer.putFloat(value);
            }
        }
        return new RawImage(width, height, format, Arrays.copyOf(buffer.array(), buffer.position()));
    }

    /** Returns values with fewer significant bits, so that they compress better. */
    static float[] rounded(float[] values, int significantBits) {
        int dropped = 24 - significantBits;
        float[] result = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            int bits = Float.floatToIntBits(values[i]) + (1 << (dropped - 1));
            result[i] = Float.intBitsToFloat((bits >>> dropped) << dropped);
        }
        return result;
    }

    static RawImage stacked(List<RawImage> frames) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        frames.forEach(frame -> bytes.writeBytes(frame.bytes));
        RawImage first = frames.get(0);
        return new RawImage(first.width, first.height * frames.size(), first.format, bytes.toByteArray());
    }

    boolean fitsPng() {
        return bytesPerTexel() <= Integer.BYTES;
    }

    /** Returns an 8-bit PNG with a channel for each byte of a texel. Its filters compress much better than gzip alone. */
    byte[] toPng() {
        int channels = bytesPerTexel();
        ImageInfo layout = new ImageInfo(width, height, Byte.SIZE, channels > 1, channels <= 2, false);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        PngWriter writer = new PngWriter(png, layout);
        writer.setFilterType(FilterType.FILTER_PAETH);
        writer.setCompLevel(COMPRESSION_LEVEL);
        for (int row = 0; row < height; row++) {
            writer.writeRow(new ImageLineByte(
                    layout, Arrays.copyOfRange(bytes, row * layout.bytesPerRow, (row + 1) * layout.bytesPerRow)));
        }
        writer.end();
        return png.toByteArray();
    }

    private int bytesPerTexel() {
        return bytes.length / (width * height);
    }
}
