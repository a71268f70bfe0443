package spindrift.renderer.land;

import java.util.Arrays;
import java.util.stream.IntStream;
import spindrift.simulation.coast.Heightmap;
import spindrift.simulation.math.FloatGrid;

/**
 * A heightmap's slopes and concavity as a texture of the same size, for lighting the land more finely than its
 * triangles.
 */
public final class TerrainSlopeMap {
    /** Slopes are clamped to this multiple of the typical slope, to keep gentle ones precise. */
    private static final double MAX_SLOPE_RATIO = 30;

    /** Concavity is measured against the ground within about this many samples. */
    private static final int CONCAVITY_SAMPLES = 8;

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
                        .mapToDouble(x -> Math.pow(slopeX(x, y), 2) + Math.pow(slopeZ(x, y), 2))
                        .sum())
                .reduce(0, Math::max);
        range = 1e-9 + MAX_SLOPE_RATIO * Math.sqrt(squares / columns);

        int stride = CONCAVITY_SAMPLES / 2;
        FloatGrid blurred = FloatGrid.of(
                        columns / stride + 1,
                        heights.rows() / stride + 1,
                        (x, y) -> heights.get(x * stride, y * stride))
                .blurred(2);
        texels = new int[columns * heights.rows()];
        Arrays.parallelSetAll(texels, at -> {
            int x = at % columns;
            int y = at / columns;
            double concavity =
                    (blurred.at(x / (double) stride, y / (double) stride) - heights.get(x, y)) / CONCAVITY_SAMPLES;
            return encode(slopeX(x, y)) | (encode(slopeZ(x, y)) << 8) | (encode(concavity) << 16);
        });
    }

    public Heightmap map() {
        return map;
    }

    /**
     * Returns the texels. From the lowest byte up, each holds the slope along x, the slope along z and the concavity,
     * as the signed square root of its fraction of {@link #range}, with 128 for 0.
     */
    public int[] texels() {
        return texels;
    }

    /** Returns the slope that a full byte stands for, in heightmap values per sample. */
    public double range() {
        return range;
    }

    private double slopeX(int x, int y) {
        return (map.samples().get(x + 1, y) - map.samples().get(x - 1, y)) / 2;
    }

    private double slopeZ(int x, int y) {
        return (map.samples().get(x, y + 1) - map.samples().get(x, y - 1)) / 2;
    }

    private int encode(double slope) {
        return (int) (128.5 + 127 * Math.copySign(Math.sqrt(Math.min(1, Math.abs(slope) / range)), slope));
    }
}
