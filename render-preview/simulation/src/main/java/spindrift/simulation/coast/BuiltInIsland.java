package spindrift.simulation.coast;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import spindrift.presets.coast.Coast;
import spindrift.presets.form.Range;
import spindrift.simulation.math.FloatGrid;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.math.TilingNoise;

/**
 * Generates the built-in island: a sandy bay that opens on the origin between two cliffed headlands, with hills behind
 * it and rocks and shoals in front. It is modelled in metres, for a coast of the default size and heights.
 */
public final class BuiltInIsland {
    private static final int SAMPLES = 2049;
    private static final int SMOOTH_SAMPLES = 513;
    private static final Coast DEFAULT_COAST = Coast.FORM.defaults();
    private static final double SIZE = DEFAULT_COAST.get(Coast.SIZE);
    private static final Range HEIGHTS = new Range(DEFAULT_COAST.get(Coast.LOW), DEFAULT_COAST.get(Coast.HIGH));

    private record Circle(double x, double z, double radius) {
        /** Returns the signed distance to the circle, positive inside. */
        double depthOf(double pointX, double pointZ) {
            return radius - Math.sqrt((pointX - x) * (pointX - x) + (pointZ - z) * (pointZ - z));
        }
    }

    private static final List<Circle> LAND = List.of(
            new Circle(-420, -900, 520),
            new Circle(130, -830, 330),
            new Circle(-830, -480, 330),
            new Circle(300, -470, 150),
            new Circle(-760, -90, 150),
            new Circle(-640, 130, 45),
            new Circle(620, -260, 40));
    private static final Circle BAY = new Circle(-190, -270, 370);

    private final DoubleBinaryOperator outline = TilingNoise.fractal(61, 9, 5, 0.52);
    private final DoubleBinaryOperator crags = TilingNoise.fractal(62, 90, 4, 0.55);
    private final DoubleBinaryOperator bars = TilingNoise.fractal(63, 22, 3, 0.45);
    private final List<TilingNoise> ridges = IntStream.of(8, 17, 37, 79, 163)
            .mapToObj(cells -> new TilingNoise(64, cells))
            .toList();
    private final TilingNoise blocks = new TilingNoise(67, 520);
    private final TilingNoise stacks = new TilingNoise(65, 70);
    private final TilingNoise boulders = new TilingNoise(66, 210);

    /** What changes slowly is computed on a coarser grid. */
    private final FloatGrid inland = coarse(this::inland);

    private final FloatGrid rockiness = coarse(this::rockiness);
    private final FloatGrid shoals = coarse((x, z) -> bars.applyAsDouble(x / SIZE, z / SIZE));

    private BuiltInIsland() {}

    public static Heightmap generate() {
        return new Heightmap(
                FloatGrid.cached("island", 1, SAMPLES, () -> List.of(new BuiltInIsland().samples()))
                        .get(0),
                1);
    }

    private FloatGrid samples() {
        return FloatGrid.of(SAMPLES, SAMPLES, (x, y) -> HEIGHTS.inverseLerp(height(x, y)));
    }

    private static FloatGrid coarse(DoubleBinaryOperator function) {
        return FloatGrid.of(
                SMOOTH_SAMPLES,
                SMOOTH_SAMPLES,
                (x, y) -> function.applyAsDouble(
                        SIZE * (x / (SMOOTH_SAMPLES - 1.0) - 0.5), SIZE * (y / (SMOOTH_SAMPLES - 1.0) - 0.5)));
    }

    /** Returns the approximate distance from the shore, m, positive on land. */
    private double inland(double x, double z) {
        double softness = 55;
        double union = 0;
        for (Circle circle : LAND) {
            union += Math.exp(circle.depthOf(x, z) / softness);
        }
        return softness * Math.log(union) + (30 + 90 * rockiness(x, z)) * outline.applyAsDouble(x / SIZE, z / SIZE);
    }

    /** Returns 0 in the bay, up to 1 where the open sea has cut cliffs. */
    private double rockiness(double x, double z) {
        return ShaderMath.smoothstep(90, -70, BAY.depthOf(x, z));
    }

    private double height(int column, int row) {
        double toCoarse = (SMOOTH_SAMPLES - 1.0) / (SAMPLES - 1);
        double u = column / (SAMPLES - 1.0);
        double v = row / (SAMPLES - 1.0);
        double inlandMetres = inland.at(column * toCoarse, row * toCoarse);
        double rocky = rockiness.at(column * toCoarse, row * toCoarse);
        double shoal = shoals.at(column * toCoarse, row * toCoarse);
        if (inlandMetres < -220) {
            return bed(-inlandMetres, rocky, shoal);
        }
        double crag = crags.applyAsDouble(u, v);
        double block = blocks.voronoiCell(u + 0.002 * crag, v) - 0.5;
        double craggy = inlandMetres + rocky * (24 * crag + 6 * block) * ShaderMath.smoothstep(-220, -60, inlandMetres);
        double ground = craggy < 0 ? bed(-craggy, rocky, shoal) : land(craggy, rocky, shoal, hills(u, v));
        return ground + rocks(u, v, inlandMetres, rocky, crag, block);
    }

    private static double bed(double offshoreMetres, double rocky, double shoal) {
        double shelf = ShaderMath.mix(0.026, 0.075, rocky) * offshoreMetres + 0.14 * Math.max(0, offshoreMetres - 330);
        // Sand bars rise to within a metre or two of the surface.
        double bar = ShaderMath.smoothstep(-0.05, 0.4, shoal)
                * ShaderMath.smoothstep(20, 90, offshoreMetres)
                * ShaderMath.smoothstep(330, 190, offshoreMetres);
        double depth = ShaderMath.mix(shelf + 0.9 * (1 - Math.exp(-offshoreMetres / 9)), 1.1, 0.85 * bar);
        return HEIGHTS.low() * Math.tanh(depth / -HEIGHTS.low());
    }

    private static double land(double inlandMetres, double rocky, double shoal, double hills) {
        double beach = 3 * (1 - Math.exp(-inlandMetres / 36));
        double cliff = rocky
                * rocky
                * (30 + 34 * shoal)
                * (0.55 * ShaderMath.smoothstep(0, 11, inlandMetres)
                        + 0.45 * ShaderMath.smoothstep(8, 34, inlandMetres));
        double upland = ShaderMath.smoothstep(ShaderMath.mix(22, -40, rocky), 330, inlandMetres)
                * ShaderMath.smoothstep(0, 40, inlandMetres)
                * 135
                * hills;
        return HEIGHTS.high() * Math.tanh((beach + cliff + upland) / HEIGHTS.high());
    }

    /** Returns ridged noise, from 0 to about 1, that is rougher the higher it is (Musgrave 1994). */
    private double hills(double u, double v) {
        double sum = 0;
        double weight = 0.62;
        for (TilingNoise octave : ridges) {
            double ridge = Math.pow(1 - Math.abs(1.5 * octave.perlin(u, v)), 2);
            sum += weight * ridge;
            weight *= 0.28 + 0.27 * ridge;
        }
        return sum;
    }

    /** Returns the height of the sea stacks off the cliffs, and of the boulders at their feet and in the bay. */
    private double rocks(double u, double v, double inlandMetres, double rocky, double crag, double block) {
        double zone = ShaderMath.smoothstep(-200, -70, inlandMetres) * ShaderMath.smoothstep(30, -10, inlandMetres);
        if (zone == 0) {
            return 0;
        }
        double cluster = zone * ShaderMath.smoothstep(0.2, 0.42, bars.applyAsDouble(v + 0.31, u + 0.17) + 0.22 * rocky);
        double stack = ledges(ShaderMath.smoothstep(0.46, 0.02, stacks.worley(u, v) + 0.3 * crag + 0.3 * block));
        double boulder = ShaderMath.smoothstep(0.5, 0.25, boulders.worley(u, v) + 0.3 * crag + 0.4 * block);
        return cluster * ((6 + 13 * rocky) * stack + 3.2 * boulder) * (1 + crag + block);
    }

    /** Breaks an even rise from 0 to 1 into three steps. */
    private static double ledges(double rise) {
        return rise - 0.8 * Math.sin(6 * Math.PI * rise) / (6 * Math.PI);
    }
}
