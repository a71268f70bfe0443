package spindrift.pipeline.engine.pack;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import spindrift.pipeline.bake.HalfFloat;
import spindrift.simulation.math.ShaderMath;

/** Texels in the form that a GPU takes: little-endian, row by row. */
@SuppressWarnings("ArrayRecordComponent") // The bytes are only written to a file.
record RawImage(int width, int height, Format format, byte[] bytes) {
    enum Format {
        R8,
        RGBA8,
        R16F,
        RGBA16F,
        R32F,
        RG32F,
        RGBA32F
    }

    /** Takes an int for each texel, with red in the lowest byte. */
    static RawImage ofPacked(int width, int height, int[] texels) {
        ByteBuffer buffer = ByteBuffer.allocate(Integer.BYTES * texels.length).order(ByteOrder.LITTLE_ENDIAN);
        buffer.asIntBuffer().put(texels);
        return new RawImage(width, height, Format.RGBA8, buffer.array());
    }

    /** Takes a float for each channel of each texel. Those for bytes run from 0 to 1. */
    static RawImage of(int width, int height, Format format, float[] values) {
        ByteBuffer buffer = ByteBuffer.allocate(Float.BYTES * values.length).order(ByteOrder.LITTLE_ENDIAN);
        for (float value : values) {
            switch (format) {
                case R8, RGBA8 -> buffer.put((byte) Math.round(255 * ShaderMath.saturate(value)));
                case R16F, RGBA16F -> buffer.putShort(HalfFloat.of(value));
                case R32F, RG32F, RGBA32F -> buffer.putFloat(value);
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
}
