package spindrift.simulation.coast;

import static spindrift.simulation.coast.IslandShapes.SAMPLES;
import static spindrift.simulation.coast.IslandShapes.SIZE;
import static spindrift.simulation.math.ShaderMath.mix;
import static spindrift.simulation.math.ShaderMath.smoothstep;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import spindrift.simulation.math.FloatGrid;
import spindrift.simulation.math.TilingNoise;

/**
 * Generates an island whose north coast has every kind of surf. From west to east it has a reef with a lagoon, a cliff in
 * deep water, a gentle beach with a bar, a steep beach, and a harbour behind a breakwater.
 */
public final class SurfIsland {
    private static final List<Circle> LAND = List.of(
            new Circle(0, 1150, 640),
            new Circle(-520, 900, 400),
            new Circle(-1000, 900, 330),
            new Circle(-480, 400, 150),
            new Circle(-500, 220, 110),
            new Circle(560, 800, 400),
            new Circle(950, 880, 380));

    /** The parts of the coast that have a character of their own. Elsewhere it is a steep beach. */
    private static final Circle GENTLE_BEACH = new Circle(20, 330, 400);

    private static final Circle CLIFFS = new Circle(-570, 90, 330);
    private static final Circle REEF = new Circle(-1200, 520, 440);
    private static final Circle HARBOUR = new Circle(1010, 600, 150);

    private static final double BAR_OFFSHORE_METRES = 150;
    private static final double REEF_OFFSHORE_METRES = 210;

    private final DoubleBinaryOperator outline = TilingNoise.fractal(71, 9, 5, 0.52);
    private final DoubleBinaryOperator crags = TilingNoise.fractal(72, 90, 4, 0.55);
    private final DoubleBinaryOperator bars = TilingNoise.fractal(73, 22, 3, 0.45);
    private final TilingNoise blocks = new TilingNoise(74, 520);

    private final FloatGrid.Generator inland = IslandShapes.coarse(this::inland);
    private final FloatGrid.Generator shoals = IslandShapes.coarse((x, z) -> bars.applyAsDouble(x / SIZE, z / SIZE));

    /** How much a place has of each character, 0 to 1, and a broad noise around 0. */
    private record Place(double gentle, double cliff, double reef, double noise) {}

    private SurfIsland() {}

    public static Heightmap generate() {
        return IslandShapes.heightmap("surf-island", () -> new SurfIsland()::height);
    }

    /** Returns the approximate distance from the shore, m, positive on land. */
    private double inland(double x, double z) {
        double roughness = 22 + 70 * within(CLIFFS, x, z);
        return IslandShapes.smoothUnion(LAND, x, z) + roughness * outline.applyAsDouble(x / SIZE, z / SIZE);
    }

    private static double within(Circle circle, double x, double z) {
        return smoothstep(-90, 70, circle.depthOf(x, z));
    }

    private double height(int column, int row) {
        double u = column / (SAMPLES - 1.0);
        double v = row / (SAMPLES - 1.0);
        double x = SIZE * (u - 0.5);
        double z = SIZE * (v - 0.5);
        double cliff = within(CLIFFS, x, z);
        Place place =
                new Place(within(GENTLE_BEACH, x, z) * (1 - cliff), cliff, within(REEF, x, z), shoals.at(column, row));
        double inlandMetres = inland.at(column, row);
        double crag = inlandMetres > -320 && cliff + place.reef > 0 ? crags.applyAsDouble(u, v) : 0;
        if (cliff > 0 && inlandMetres > -220) {
            double block = blocks.voronoiCell(u + 0.002 * crag, v) - 0.5;
            inlandMetres += cliff * (24 * crag + 6 * block) * smoothstep(-220, -60, inlandMetres);
        }
        inlandMetres = Math.min(inlandMetres, -HARBOUR.depthOf(x, z) + 30 * place.noise);
        double ground = inlandMetres < 0
                ? -depth(-inlandMetres, place, crag)
                : land(inlandMetres, place, IslandShapes.hills(u, v));
        return IslandShapes.limited(Math.max(ground, breakwater(x, z)));
    }

    private static double depth(double offshore, Place place, double crag) {
        double steep = 0.11 * offshore - 0.06 * Math.max(0, Math.min(offshore, 300) - 70);
        double bar = (0.32 + 0.7 * place.noise) * bump(offshore - BAR_OFFSHORE_METRES + 50 * place.noise, 34);
        double gentle = (0.021 * offshore + 0.3 * (1 - Math.exp(-offshore / 18))) * (1 - bar)
                + 0.08 * Math.max(0, offshore - 340);
        double underCliff = 20 * (1 - Math.exp(-offshore / 22)) + 0.07 * offshore;

        double pastReef = offshore - REEF_OFFSHORE_METRES + 60 * place.noise;
        double lagoon = 4 * (1 - Math.exp(-offshore / 60)) + 0.16 * Math.max(0, pastReef - 20);
        double reef = mix(lagoon, 0.9 + 1.4 * crag, smoothstep(60, 20, Math.abs(pastReef)));
        return mix(mix(mix(steep, gentle, place.gentle), reef, place.reef), underCliff, place.cliff);
    }

    private static double bump(double distance, double width) {
        return Math.exp(-distance * distance / (width * width));
    }

    private static double land(double inlandMetres, Place place, double hills) {
        double beach = 3.4 * (1 - Math.exp(-inlandMetres / mix(28, 85, place.gentle)));
        double cliff = place.cliff * place.cliff * (36 + 34 * place.noise) * IslandShapes.cliff(inlandMetres);
        double foot = mix(mix(25, 70, place.gentle), -40, place.cliff);
        return beach + cliff + 135 * hills * smoothstep(foot, 380, inlandMetres) * smoothstep(0, 40, inlandMetres);
    }

    /** Returns the height of a mound of rock that runs across most of the harbour's mouth. */
    private static double breakwater(double x, double z) {
        double alongX = Math.max(820, Math.min(1080, x));
        double alongZ = 480 - 0.12 * (alongX - 820);
        return 5 - 0.8 * Math.max(0, Math.hypot(x - alongX, z - alongZ) - 7);
    }
}
