package spindrift.renderer.land;

import java.util.Arrays;
import java.util.stream.IntStream;
import spindrift.simulation.coast.Heightmap;
import spindrift.simulation.math.FloatGrid;

/** A heightmap's slopes and hollows as a texture of its own size, for lighting the land more finely than its triangles. */
public final class TerrainSlopeMap {
    /** Steeper places than this many times the usual slope are stored as no steeper, to keep the gentle ones exact. */
    private static final double MAX_SLOPE_RATIO = 30;

    /** A hollow is measured against the ground within about this many samples. */
    private static final int HOLLOW_SAMPLES = 8;

    private final Heightmap map;
    private final double range;
    private final int[] texels;

    public TerrainSlopeMap(Heightmap map) {
        this.map = map;
        FloatGrid heights = map.samples();
        int columns = heights.columns();
        double squares = IntStream.range(0, heights.rows())
                .parallel()
                .mapToDouble(y -> IntStream.range(0, columns)
                        .mapToDouble(x -> Math.pow(alongX(x, y), 2) + Math.pow(alongZ(x, y), 2))
                        .sum())
                .reduce(0, Math::max);
        range = 1e-9 + MAX_SLOPE_RATIO * Math.sqrt(squares / columns);

        int stride = HOLLOW_SAMPLES / 2;
        FloatGrid around = FloatGrid.of(
                        columns / stride + 1,
                        heights.rows() / stride + 1,
                        (x, y) -> heights.get(x * stride, y * stride))
                .blurred(2);
        texels = new int[columns * heights.rows()];
        Arrays.parallelSetAll(texels, at -> {
            int x = at % columns;
            int y = at / columns;
            double hollow = (around.at(x / (double) stride, y / (double) stride) - heights.get(x, y)) / HOLLOW_SAMPLES;
            return encode(alongX(x, y)) | (encode(alongZ(x, y)) << 8) | (encode(hollow) << 16);
        });
    }

    public Heightmap map() {
        return map;
    }

    /**
     * From the lowest byte up: the slope along x, the slope along z, and that down into a hollow. Each is the signed
     * square root of its part of {@link #range}, with 128 for 0.
     */
    public int[] texels() {
        return texels;
    }

    /** In the heightmap's values for each sample. */
    public double range() {
        return range;
    }

    private double alongX(int x, int y) {
        return (map.samples().get(x + 1, y) - map.samples().get(x - 1, y)) / 2;
    }

    private double alongZ(int x, int y) {
        return (map.samples().get(x, y + 1) - map.samples().get(x, y - 1)) / 2;
    }

    private int encode(double slope) {
        return (int) (128.5 + 127 * Math.copySign(Math.sqrt(Math.min(1, Math.abs(slope) / range)), slope));
    }
}
