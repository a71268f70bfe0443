package spindrift.simulation.math;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import spindrift.simulation.cache.DiskCache;

/** A two-dimensional array of floats, such as one channel of an image. Coordinates are in samples. */
public final class FloatGrid {
    /** This many forward and backward passes come within a few percent of a Gaussian. */
    private static final int BLUR_ROUNDS = 3;

    private final int columns;
    private final int rows;
    private final float[] values;

    /** Computes the value of each sample. */
    @FunctionalInterface
    public interface Generator {
        double at(int column, int row);
    }

    public FloatGrid(int columns, int rows) {
        this(columns, rows, new float[columns * rows]);
    }

    private FloatGrid(int columns, int rows, float[] values) {
        this.columns = columns;
        this.rows = rows;
        this.values = values;
    }

    /** Returns {@code count} square grids from the {@link DiskCache}, and generates them if they are not there. */
    public static List<FloatGrid> cached(String name, int count, int side, Supplier<List<FloatGrid>> generator) {
        return DiskCache.floats(
                        name,
                        count,
                        () -> generator.get().stream().map(FloatGrid::values).toList())
                .stream()
                .map(values -> new FloatGrid(side, side, values))
                .toList();
    }

    /** Fills a grid in parallel. */
    public static FloatGrid of(int columns, int rows, Generator source) {
        FloatGrid grid = new FloatGrid(columns, rows);
        IntStream.range(0, rows).parallel().forEach(row -> {
            for (int column = 0; column < columns; column++) {
                grid.set(column, row, source.at(column, row));
            }
        });
        return grid;
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    /** Returns the grid's own array, row by row. */
    public float[] values() {
        return values;
    }

    /** Returns a sample. Coordinates are clamped to the edges. */
    public float get(int column, int row) {
        return values[Math.max(0, Math.min(rows - 1, row)) * columns + Math.max(0, Math.min(columns - 1, column))];
    }

    public void set(int column, int row, double value) {
        values[row * columns + column] = (float) value;
    }

    /** Interpolates bilinearly. */
    public double at(double column, double row) {
        double x = Math.max(0, Math.min(columns - 1, column));
        double y = Math.max(0, Math.min(rows - 1, row));
        int left = (int) x;
        int top = (int) y;
        double upper = get(left, top) + (x - left) * (get(left + 1, top) - get(left, top));
        double lower = get(left, top + 1) + (x - left) * (get(left + 1, top + 1) - get(left, top + 1));
        return upper + (y - top) * (lower - upper);
    }

    /**
     * Returns a Gaussian blur with a standard deviation in samples. The filter is recursive, so a wide one costs no
     * more.
     */
    public FloatGrid blurred(double deviation) {
        // One round has a variance of 2a / (1 − a)², where a is the weight that each sample gives the one before.
        double variance = deviation * deviation / BLUR_ROUNDS;
        float weight = (float) (variance / (variance + 1 + Math.sqrt(2 * variance + 1)));
        FloatGrid blurred = of(columns, rows, this::get);
        for (int round = 0; round < BLUR_ROUNDS; round++) {
            for (int row = 0; row < rows; row++) {
                for (int column = 1; column < columns; column++) {
                    blurred.blendWithNeighbour(row * columns + column, -1, weight);
                }
                for (int column = columns - 2; column >= 0; column--) {
                    blurred.blendWithNeighbour(row * columns + column, 1, weight);
                }
            }
            for (int i = columns; i < values.length; i++) {
                blurred.blendWithNeighbour(i, -columns, weight);
            }
            for (int i = values.length - columns - 1; i >= 0; i--) {
                blurred.blendWithNeighbour(i, columns, weight);
            }
        }
        return blurred;
    }

    private void blendWithNeighbour(int index, int from, float weight) {
        // The tiny constant keeps a long tail from becoming slow denormal floats.
        values[index] += weight * (values[index + from] - values[index]) + 1e-20f;
    }
}
