package spindrift.preview.asset;

import spindrift.preview.noise.GreyMap;
import spindrift.preview.noise.TilingNoise;

/** The built-in foam texture: three tiling grey maps that the foam ramp weighs. */
public final class FoamMaps {
    public static final int SIZE = 512;

    private FoamMaps() {}

    /** Red is coarse lace, green sparse clots, and blue medium froth. */
    public static int[] generate() {
        GreyMap warp = GreyMap.of(SIZE, TilingNoise.fractal(11, 5, 5, 0.55));
        GreyMap patches = GreyMap.of(SIZE, TilingNoise.fractal(12, 4, 5, 0.6));
        GreyMap large = holes(13, 11, warp, 0.075);
        GreyMap middle = holes(14, 29, warp, 0.05);
        GreyMap small = holes(15, 83, warp, 0.025);

        GreyMap coarse = GreyMap.of(
                SIZE,
                (u, v) -> large.at(u, v) + 0.55 * middle.at(u, v) + 0.3 * small.at(u, v) + 0.45 * patches.at(u, v));
        GreyMap sparse = GreyMap.of(
                SIZE, (u, v) -> 1.6 * patches.at(v, u) + 0.7 * middle.at(v, u) + 0.45 * small.at(u + 0.3, v));
        GreyMap medium = GreyMap.of(
                SIZE,
                (u, v) -> middle.at(u + 0.5, v + 0.2) + 0.8 * small.at(v, u) + 0.5 * patches.at(u + 0.4, v + 0.7));
        return GreyMap.pack(
                coarse.ranked(rank -> Math.pow(rank, 2.2)),
                sparse.ranked(rank -> Math.pow(rank, 2.4)),
                medium.ranked(rank -> Math.pow(rank, 1.1)),
                GreyMap.of(SIZE, (u, v) -> 1));
    }

    /** Foam is what is left between the holes that open in it. The warp pulls them out of round. */
    private static GreyMap holes(long seed, int across, GreyMap warp, double strength) {
        TilingNoise noise = new TilingNoise(seed, across);
        return GreyMap.of(
                SIZE, (u, v) -> noise.worley(u + strength * warp.at(u, v), v + strength * warp.at(v + 0.5, u + 0.5)));
    }
}
