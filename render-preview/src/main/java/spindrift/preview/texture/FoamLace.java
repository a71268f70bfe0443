package spindrift.preview.texture;

import java.util.List;
import spindrift.preview.asset.Plane;
import spindrift.preview.noise.TilingNoise;

/** The built-in foam maps. Foam is what is left between the holes that open in it. */
public final class FoamLace {
    private static final int SIZE = 512;

    private FoamLace() {}

    /** Coarse threads, sparse clots and medium froth, in that order. */
    public static List<Plane> maps() {
        return Plane.stocked("foam", 3, SIZE, FoamLace::generate);
    }

    private static List<Plane> generate() {
        GreyMap warp = GreyMap.of(SIZE, TilingNoise.fractal(11, 5, 6, 0.56));
        GreyMap patches = GreyMap.of(SIZE, TilingNoise.fractal(12, 5, 6, 0.68));
        GreyMap large = web(13, 10, warp, 0.085);
        GreyMap middle = web(14, 26, warp, 0.06);
        GreyMap small = web(15, 71, warp, 0.035);

        GreyMap coarse = GreyMap.of(
                SIZE,
                (u, v) -> large.at(u, v) + 0.62 * middle.at(u, v) + 0.36 * small.at(u, v) + 0.55 * patches.at(u, v));
        GreyMap sparse =
                GreyMap.of(SIZE, (u, v) -> 1.7 * patches.at(v, u) + 0.6 * middle.at(v, u) + 0.5 * small.at(u + 0.3, v));
        GreyMap medium = GreyMap.of(
                SIZE,
                (u, v) -> middle.at(u + 0.5, v + 0.2) + 0.9 * small.at(v, u) + 0.6 * patches.at(u + 0.4, v + 0.7));
        return List.of(plane(coarse, 3.2), plane(sparse, 2.6), plane(medium, 1.3));
    }

    /** The higher the power, the less of the map is bright. */
    private static Plane plane(GreyMap map, double power) {
        GreyMap ranked = map.ranked(rank -> Math.pow(rank, power));
        return Plane.of(SIZE, SIZE, (x, y) -> ranked.at(x / (double) SIZE, y / (double) SIZE));
    }

    /** Highest along the walls between holes, and more so where they meet. The warp pulls the holes out of round. */
    private static GreyMap web(long seed, int across, GreyMap warp, double strength) {
        TilingNoise noise = new TilingNoise(seed, across);
        return GreyMap.of(SIZE, (u, v) -> {
            double x = u + strength * warp.at(u, v);
            double y = v + strength * warp.at(v + 0.5, u + 0.5);
            return 0.6 * noise.worley(x, y) + 0.55 * Math.exp(-7 * noise.wall(x, y));
        });
    }
}
