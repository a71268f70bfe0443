package spindrift.renderer.noise;

import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** A square, tiling image with one channel. Four are packed into a texture. */
public final class TilingGreyMap {
    private static final int LEVELS = 4096;

    private final int size;
    private final float[] values;

    private TilingGreyMap(int size, float[] values) {
        this.size = size;
        this.values = values;
    }

    /** Samples a function of u and v from 0 to 1, on all cores. */
    public static TilingGreyMap of(int size, DoubleBinaryOperator function) {
        float[] values = new float[size * size];
        IntStream.range(0, size).parallel().forEach(y -> {
            for (int x = 0; x < size; x++) {
                values[y * size + x] = (float) function.applyAsDouble(x / (double) size, y / (double) size);
            }
        });
        return new TilingGreyMap(size, values);
    }

    /** Packs four maps of values from 0 to 1, with red in the lowest byte. */
    public static int[] pack(TilingGreyMap red, TilingGreyMap green, TilingGreyMap blue, TilingGreyMap alpha) {
        int[] texels = new int[red.values.length];
        Arrays.setAll(
                texels, i -> red.toByte(i) | (green.toByte(i) << 8) | (blue.toByte(i) << 16) | (alpha.toByte(i) << 24));
        return texels;
    }

    /** Returns the value of the texel at or just before (u, v), which may lie in any repeat of the tile. */
    public double at(double u, double v) {
        int x = (int) Math.floor(u * size) & (size - 1);
        int y = (int) Math.floor(v * size) & (size - 1);
        return values[y * size + x];
    }

    /** Replaces each value by {@code curve} of its rank from 0 to 1, so that the map's histogram is known exactly. */
    public TilingGreyMap equalized(DoubleUnaryOperator curve) {
        float min = Float.MAX_VALUE;
        float max = -Float.MAX_VALUE;
        for (float value : values) {
            min = Math.min(min, value);
            max = Math.max(max, value);
        }
        float scale = (LEVELS - 1) / (max - min);
        int[] counts = new int[LEVELS];
        for (float value : values) {
            counts[(int) ((value - min) * scale)]++;
        }
        float[] levels = new float[LEVELS];
        double below = 0;
        for (int level = 0; level < LEVELS; level++) {
            levels[level] = (float) curve.applyAsDouble((below + counts[level] / 2.0) / values.length);
            below += counts[level];
        }
        float[] equalized = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            equalized[i] = levels[(int) ((values[i] - min) * scale)];
        }
        return new TilingGreyMap(size, equalized);
    }

    private int toByte(int index) {
        return Math.max(0, Math.min(255, Math.round(values[index] * 255)));
    }
}
