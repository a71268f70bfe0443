package spindrift.renderer.noise;

import java.util.function.DoubleBinaryOperator;
import spindrift.simulation.math.TilingNoise;

/** The tiling texture that clouds are cut from. */
public final class CloudNoise {
    public static final int SIZE = 512;

    /** The step, in tiles, over which slopes are taken: wide enough to light a billow, not each wisp. */
    private static final double STEP = 4.0 / SIZE;

    private CloudNoise() {}

    /** Red is how soon a place clouds over; green and blue are its slopes, about a half; alpha is fine detail. */
    public static int[] generate() {
        TilingGreyMap wisps = TilingGreyMap.of(SIZE, TilingNoise.fractal(21, 8, 6, 0.62));
        DoubleBinaryOperator banks = TilingNoise.fractal(22, 3, 3, 0.85);
        TilingNoise heaps = new TilingNoise(23, 14);
        TilingNoise billows = new TilingNoise(24, 37);
        TilingGreyMap depth = TilingGreyMap.of(SIZE, (u, v) -> {
            double bent = 0.012 * wisps.at(v, u);
            double round = 0.5 * heaps.worley(u + bent, v) + 0.24 * billows.worley(u, v + bent);
            return banks.applyAsDouble(u, v) - round + 0.36 * wisps.at(u, v);
        });
        return TilingGreyMap.pack(
                depth.ranked(rank -> rank),
                TilingGreyMap.of(SIZE, (u, v) -> 0.5 + depth.at(u + STEP, v) - depth.at(u - STEP, v)),
                TilingGreyMap.of(SIZE, (u, v) -> 0.5 + depth.at(u, v + STEP) - depth.at(u, v - STEP)),
                wisps.ranked(rank -> rank));
    }
}
