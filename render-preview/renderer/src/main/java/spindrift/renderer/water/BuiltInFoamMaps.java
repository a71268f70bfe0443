package spindrift.renderer.water;

import java.util.List;
import spindrift.renderer.noise.TilingGreyMap;
import spindrift.simulation.math.FloatGrid;
import spindrift.simulation.math.TilingNoise;

/** The built-in foam maps. Foam is what is left between the holes that open in it. */
public final class BuiltInFoamMaps {
    private static final int SIZE = 512;

    private BuiltInFoamMaps() {}

    /** Returns the coarse, sparse and medium maps, in that order. */
    public static List<FloatGrid> maps() {
        return FloatGrid.cached("foam", 3, SIZE, BuiltInFoamMaps::generate);
    }

    private static List<FloatGrid> generate() {
        TilingGreyMap warp = TilingGreyMap.of(SIZE, TilingNoise.fractal(11, 5, 6, 0.56));
        TilingGreyMap patches = TilingGreyMap.of(SIZE, TilingNoise.fractal(12, 5, 6, 0.68));
        TilingGreyMap large = cellWalls(13, 10, warp, 0.085);
        TilingGreyMap middle = cellWalls(14, 26, warp, 0.06);
        TilingGreyMap small = cellWalls(15, 71, warp, 0.035);

        TilingGreyMap coarse = TilingGreyMap.of(
                SIZE,
                (u, v) -> large.at(u, v) + 0.62 * middle.at(u, v) + 0.36 * small.at(u, v) + 0.55 * patches.at(u, v));
        TilingGreyMap sparse = TilingGreyMap.of(
                SIZE, (u, v) -> 1.7 * patches.at(v, u) + 0.6 * middle.at(v, u) + 0.5 * small.at(u + 0.3, v));
        TilingGreyMap medium = TilingGreyMap.of(
                SIZE,
                (u, v) -> middle.at(u + 0.5, v + 0.2) + 0.9 * small.at(v, u) + 0.6 * patches.at(u + 0.4, v + 0.7));
        return List.of(equalized(coarse, 3.2), equalized(sparse, 2.6), equalized(medium, 1.3));
    }

    /** Equalizes a map's histogram and raises it to a power. The higher the power, the less of the map is bright. */
    private static FloatGrid equalized(TilingGreyMap map, double power) {
        TilingGreyMap ranked = map.equalized(rank -> Math.pow(rank, power));
        return FloatGrid.of(SIZE, SIZE, (x, y) -> ranked.at(x / (double) SIZE, y / (double) SIZE));
    }

    /** Returns a map that is highest on the walls between Voronoi cells. The warp makes the cells irregular. */
    private static TilingGreyMap cellWalls(long seed, int cells, TilingGreyMap warp, double strength) {
        TilingNoise noise = new TilingNoise(seed, cells);
        return TilingGreyMap.of(SIZE, (u, v) -> {
            double x = u + strength * warp.at(u, v);
            double y = v + strength * warp.at(v + 0.5, u + 0.5);
            return 0.6 * noise.worley(x, y) + 0.55 * Math.exp(-7 * noise.voronoiEdge(x, y));
        });
    }
}
