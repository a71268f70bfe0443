package spindrift.simulation.sea;

import java.util.Arrays;

/**
 * An inverse two-dimensional FFT of a spectrum that is empty beyond a given wave number.
 *
 * <p>Each butterfly works on two whole rows, with real and imaginary parts in separate arrays. The two inner loops are
 * kept apart and tiny because that is the shape that every JIT vectorises: fused, they are slower on Java 25, and as
 * radix 4 on both 17 and 25.
 */
public final class Fft {
    private final int size;
    private final int maxWaves;
    private final float[] cosines;
    private final float[] sines;
    private final int shift;

    /**
     * The spectrum. Rows are wave numbers along x, bit-reversed; columns are wave numbers along z, from {@code
     * -maxWaves}.
     */
    private final float[][] wavesReal;

    private final float[][] wavesImaginary;

    /** The result, indexed {@code [z][x]}. */
    final float[][] real;

    final float[][] imaginary;

    /**
     * Allocates one transform.
     *
     * @param size the width of the grid, a power of two from 4 up
     * @param maxWaves the maximum number of waves across the grid along z, at most {@code size / 2}
     */
    public Fft(int size, int maxWaves) {
        this.size = size;
        this.maxWaves = maxWaves;
        shift = Integer.numberOfLeadingZeros(size) + 1;
        cosines = new float[size / 2];
        sines = new float[size / 2];
        for (int i = 0; i < size / 2; i++) {
            cosines[i] = (float) Math.cos(2 * Math.PI * i / size);
            sines[i] = (float) Math.sin(2 * Math.PI * i / size);
        }
        int columns = Math.min(size, 2 * maxWaves + 1);
        wavesReal = new float[size][columns];
        wavesImaginary = new float[size][columns];
        real = new float[size][size];
        imaginary = new float[size][size];
    }

    /** Sets the coefficient of the wave with {@code alongX} and {@code alongZ} periods across the grid. */
    public void put(int alongX, int alongZ, float re, float im) {
        int row = reversed(alongX);
        int column = (alongZ + maxWaves) & (size - 1);
        wavesReal[row][column] = re;
        wavesImaginary[row][column] = im;
    }

    /** Transforms the coefficients into {@link #real} and {@link #imaginary}, and clears them. */
    public void run() {
        transform(wavesReal, wavesImaginary, 0, size);
        transpose(wavesReal, real);
        transpose(wavesImaginary, imaginary);
        transform(real, imaginary, 0, size);
    }

    private int reversed(int waveNumber) {
        return Integer.reverse(waveNumber) >>> shift;
    }

    /** Recurses depth first, so that the early stages stay in the cache. */
    private void transform(float[][] re, float[][] im, int first, int count) {
        int half = count / 2;
        if (half > 1) {
            transform(re, im, first, half);
            transform(re, im, first + half, half);
        }
        int stride = size / count;
        for (int i = 0; i < half; i++) {
            int even = first + i;
            int odd = even + half;
            if (i > 0) {
                rotate(re[odd], im[odd], cosines[i * stride], sines[i * stride]);
            }
            sumAndDifference(re[even], re[odd]);
            sumAndDifference(im[even], im[odd]);
        }
    }

    private static void rotate(float[] re, float[] im, float cos, float sin) {
        for (int i = 0; i < re.length; i++) {
            float x = re[i];
            float y = im[i];
            re[i] = cos * x - sin * y;
            im[i] = cos * y + sin * x;
        }
    }

    private static void sumAndDifference(float[] even, float[] odd) {
        for (int i = 0; i < even.length; i++) {
            float a = even[i];
            float b = odd[i];
            even[i] = a + b;
            odd[i] = a - b;
        }
    }

    /** Moves the columns of {@code from} into rows of {@code to}, four at a time, and leaves {@code from} empty. */
    private void transpose(float[][] from, float[][] to) {
        int columns = from[0].length;
        int column = 0;
        for (; column + 4 <= columns; column += 4) {
            float[] first = to[reversed(column - maxWaves)];
            float[] second = to[reversed(column + 1 - maxWaves)];
            float[] third = to[reversed(column + 2 - maxWaves)];
            float[] fourth = to[reversed(column + 3 - maxWaves)];
            for (int x = 0; x < from.length; x++) {
                float[] row = from[x];
                fourth[x] = row[column + 3];
                third[x] = row[column + 2];
                second[x] = row[column + 1];
                first[x] = row[column];
            }
        }
        for (; column < columns; column++) {
            float[] last = to[reversed(column - maxWaves)];
            for (int x = 0; x < from.length; x++) {
                last[x] = from[x][column];
            }
        }
        for (; column < size; column++) {
            Arrays.fill(to[reversed(column - maxWaves)], 0);
        }
        for (float[] row : from) {
            Arrays.fill(row, 0);
        }
    }
}
