package spindrift.simulation.coast;

import static spindrift.simulation.coast.IslandShapes.SAMPLES;
import static spindrift.simulation.coast.IslandShapes.SIZE;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import spindrift.simulation.math.FloatGrid;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.math.TilingNoise;

/**
 * Generates an island: a sandy bay that opens on the origin between two cliffed headlands, with hills behind
 * it and rocks and shoals in front.
 */
public final class BayIsland {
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
    private final TilingNoise blocks = new TilingNoise(67, 520);
    private final TilingNoise stacks = new TilingNoise(65, 70);
    private final TilingNoise boulders = new TilingNoise(66, 210);

    private final FloatGrid.Generator inland = IslandShapes.coarse(this::inland);
    private final FloatGrid.Generator rockiness = IslandShapes.coarse(this::rockiness);
    private final FloatGrid.Generator shoals = IslandShapes.coarse((x, z) -> bars.applyAsDouble(x / SIZE, z / SIZE));

    private BayIsland() {}

    public static Heightmap generate() {
        return IslandShapes.heightmap("island", () -> new BayIsland()::height);
    }

    /** Returns the approximate distance from the shore, m, positive on land. */
    private double inland(double x, double z) {
        return IslandShapes.smoothUnion(LAND, x, z)
                + (30 + 90 * rockiness(x, z)) * outline.applyAsDouble(x / SIZE, z / SIZE);
    }

    /** Returns 0 in the bay, up to 1 where the open sea has cut cliffs. */
    private double rockiness(double x, double z) {
        return ShaderMath.smoothstep(90, -70, BAY.depthOf(x, z));
    }

    private double height(int column, int row) {
        double u = column / (SAMPLES - 1.0);
        double v = row / (SAMPLES - 1.0);
        double inlandMetres = inland.at(column, row);
        double rocky = rockiness.at(column, row);
        double shoal = shoals.at(column, row);
        if (inlandMetres < -220) {
            return bed(-inlandMetres, rocky, shoal);
        }
        double crag = crags.applyAsDouble(u, v);
        double block = blocks.voronoiCell(u + 0.002 * crag, v) - 0.5;
        double craggy = inlandMetres + rocky * (24 * crag + 6 * block) * ShaderMath.smoothstep(-220, -60, inlandMetres);
        double ground = craggy < 0 ? bed(-craggy, rocky, shoal) : land(craggy, rocky, shoal, IslandShapes.hills(u, v));
        return ground + rocks(u, v, inlandMetres, rocky, crag, block);
    }

    private static double bed(double offshoreMetres, double rocky, double shoal) {
        double shelf = ShaderMath.mix(0.026, 0.075, rocky) * offshoreMetres + 0.14 * Math.max(0, offshoreMetres - 330);
        // Sand bars rise to within a metre or two of the surface.
        double bar = ShaderMath.smoothstep(-0.05, 0.4, shoal)
                * ShaderMath.smoothstep(20, 90, offshoreMetres)
                * ShaderMath.smoothstep(330, 190, offshoreMetres);
        double depth = ShaderMath.mix(shelf + 0.9 * (1 - Math.exp(-offshoreMetres / 9)), 1.1, 0.85 * bar);
        return IslandShapes.limited(-depth);
    }

    private static double land(double inlandMetres, double rocky, double shoal, double hills) {
        double beach = 3 * (1 - Math.exp(-inlandMetres / 36));
        double cliff = rocky * rocky * (30 + 34 * shoal) * IslandShapes.cliff(inlandMetres);
        double upland = ShaderMath.smoothstep(ShaderMath.mix(22, -40, rocky), 330, inlandMetres)
                * ShaderMath.smoothstep(0, 40, inlandMetres)
                * 135
                * hills;
        return IslandShapes.limited(beach + cliff + upland);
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
