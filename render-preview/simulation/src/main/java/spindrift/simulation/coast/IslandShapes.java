package spindrift.simulation.coast;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import spindrift.presets.coast.Coast;
import spindrift.presets.form.Range;
import spindrift.simulation.math.FloatGrid;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.math.TilingNoise;

/** What the built-in islands are made of. They are modelled in metres, for a coast of the default size and heights. */
final class IslandShapes {
    static final int SAMPLES = 2049;
    static final double SIZE = Coast.FORM.defaults().get(Coast.SIZE);
    static final Range HEIGHTS = new Range(
            Coast.FORM.defaults().get(Coast.LOW), Coast.FORM.defaults().get(Coast.HIGH));

    private static final int SMOOTH_SAMPLES = 513;
    private static final List<TilingNoise> RIDGES = IntStream.of(8, 17, 37, 79, 163)
            .mapToObj(cells -> new TilingNoise(64, cells))
            .toList();

    private IslandShapes() {}

    /** Returns a heightmap from the disk cache, or from a function of the column and the row that gives metres. */
    static Heightmap heightmap(String name, Supplier<FloatGrid.Generator> heights) {
        Supplier<List<FloatGrid>> generate = () -> {
            FloatGrid.Generator metres = heights.get();
            return List.of(FloatGrid.of(SAMPLES, SAMPLES, (x, y) -> HEIGHTS.inverseLerp(metres.at(x, y))));
        };
        return new Heightmap(FloatGrid.cached(name, 1, SAMPLES, generate).get(0), 1);
    }

    /** Computes a slowly changing function of x and z on a coarse grid, and returns it for a column and a row. */
    static FloatGrid.Generator coarse(DoubleBinaryOperator function) {
        double last = SMOOTH_SAMPLES - 1.0;
        FloatGrid grid = FloatGrid.of(
                SMOOTH_SAMPLES,
                SMOOTH_SAMPLES,
                (x, y) -> function.applyAsDouble(SIZE * (x / last - 0.5), SIZE * (y / last - 0.5)));
        double toCoarse = last / (SAMPLES - 1);
        return (column, row) -> grid.at(column * toCoarse, row * toCoarse);
    }

    /** Returns the signed distance to some circles that are joined with rounded corners, positive inside. */
    static double smoothUnion(List<Circle> circles, double x, double z) {
        double softness = 55;
        double union = 0;
        for (Circle circle : circles) {
            union += Math.exp(circle.depthOf(x, z) / softness);
        }
        return softness * Math.log(union);
    }

    /** Returns a cliff that rises in two steps from the waterline, 0 to 1. */
    static double cliff(double inlandMetres) {
        return 0.55 * ShaderMath.smoothstep(0, 11, inlandMetres) + 0.45 * ShaderMath.smoothstep(8, 34, inlandMetres);
    }

    /** Returns ridged noise, from 0 to about 1, that is rougher the higher it is (Musgrave 1994). */
    static double hills(double u, double v) {
        double sum = 0;
        double weight = 0.62;
        for (TilingNoise octave : RIDGES) {
            double ridge = Math.pow(1 - Math.abs(1.5 * octave.perlin(u, v)), 2);
            sum += weight * ridge;
            weight *= 0.28 + 0.27 * ridge;
        }
        return sum;
    }

    /** Eases a height or a depth into the range that the heightmap can hold. */
    static double limited(double metres) {
        double limit = metres < 0 ? HEIGHTS.low() : HEIGHTS.high();
        return limit * Math.tanh(metres / limit);
    }
}
