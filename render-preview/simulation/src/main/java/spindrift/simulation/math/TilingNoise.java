package spindrift.simulation.math;

import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;

/** Perlin and Worley noise with a period of 1 in both directions. */
public final class TilingNoise {
    private final int cells;

    /** Two random numbers for each cell: a gradient for Perlin, a point for Worley. */
    private final float[] randomX;

    private final float[] randomY;

    public TilingNoise(long seed, int cells) {
        this.cells = cells;
        randomX = new float[cells * cells];
        randomY = new float[cells * cells];
        for (int i = 0; i < randomX.length; i++) {
            randomX[i] = (float) Hash.unit(seed, i, cells);
            randomY[i] = (float) Hash.unit(seed, i, -cells);
        }
    }

    /** Returns octaves of Perlin noise, each twice as fine as the last and {@code gain} times as strong. */
    public static DoubleBinaryOperator fractal(long seed, int cells, int octaves, double gain) {
        TilingNoise[] layers = new TilingNoise[octaves];
        Arrays.setAll(layers, octave -> new TilingNoise(seed, cells << octave));
        return (u, v) -> {
            double sum = 0;
            for (int octave = octaves - 1; octave >= 0; octave--) {
                sum = sum * gain + layers[octave].perlin(u, v);
            }
            return sum;
        };
    }

    /** Returns Perlin noise, within about ±0.7. */
    public double perlin(double u, double v) {
        int column = (int) Math.floor(u * cells);
        int row = (int) Math.floor(v * cells);
        double x = u * cells - column;
        double y = v * cells - row;
        int left = wrap(column);
        int right = next(left);
        int top = wrap(row);
        int bottom = next(top);
        double upper = ease(slope(top, left, x, y), slope(top, right, x - 1, y), x);
        double lower = ease(slope(bottom, left, x, y - 1), slope(bottom, right, x - 1, y - 1), x);
        return ease(upper, lower, y);
    }

    /** Returns the distance, in cells, to the nearest feature point (F1). */
    public double worley(double u, double v) {
        return cellular(u, v, Output.NEAREST_DISTANCE);
    }

    /**
     * Returns how much further the second nearest feature point is (F2 − F1), which is 0 on the edges of Voronoi cells.
     */
    public double voronoiEdge(double u, double v) {
        return cellular(u, v, Output.EDGE_DISTANCE);
    }

    /** Returns a random number from 0 to 1 that is constant within each Voronoi cell. */
    public double voronoiCell(double u, double v) {
        return cellular(u, v, Output.CELL_VALUE);
    }

    private enum Output {
        NEAREST_DISTANCE,
        EDGE_DISTANCE,
        CELL_VALUE
    }

    private double cellular(double u, double v, Output output) {
        int nearestCell = 0;
        int column = (int) Math.floor(u * cells) - 1;
        int row = (int) Math.floor(v * cells) - 1;
        int left = wrap(column);
        double nearest = Double.MAX_VALUE;
        double second = Double.MAX_VALUE;
        for (int j = 0, y = wrap(row); j < 3; j++, y = next(y)) {
            for (int i = 0, x = left; i < 3; i++, x = next(x)) {
                double dx = column + i + randomX[y * cells + x] - u * cells;
                double dy = row + j + randomY[y * cells + x] - v * cells;
                double squared = dx * dx + dy * dy;
                nearestCell = squared < nearest ? y * cells + x : nearestCell;
                second = Math.min(second, Math.max(nearest, squared));
                nearest = Math.min(nearest, squared);
            }
        }
        return switch (output) {
            case NEAREST_DISTANCE -> Math.sqrt(nearest);
            case EDGE_DISTANCE -> Math.sqrt(second) - Math.sqrt(nearest);
            case CELL_VALUE -> Hash.unit(cells, nearestCell, 0);
        };
    }

    private int wrap(int cell) {
        return Math.floorMod(cell, cells);
    }

    private int next(int cell) {
        return cell + 1 == cells ? 0 : cell + 1;
    }

    private double slope(int row, int column, double x, double y) {
        return (2 * randomX[row * cells + column] - 1) * x + (2 * randomY[row * cells + column] - 1) * y;
    }

    private static double ease(double from, double to, double t) {
        return from + (to - from) * t * t * t * (t * (6 * t - 15) + 10);
    }
}
