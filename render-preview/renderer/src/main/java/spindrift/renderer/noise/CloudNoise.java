package spindrift.renderer.noise;

import java.util.function.DoubleBinaryOperator;
import spindrift.simulation.math.TilingNoise;

/** The tiling texture that clouds are cut from. */
public final class CloudNoise {
    public static final int SIZE = 512;

    /** The step, in tiles, over which slopes are taken: wide enough to light a billow, not each wisp. */
    private static final double STEP = 4.0 / SIZE;

    private CloudNoise() {}

    /** Returns the texels. Red is cloud density, green and blue are its slopes plus 0.5, and alpha is fine detail. */
    public static int[] generate() {
        TilingGreyMap wisps = TilingGreyMap.of(SIZE, TilingNoise.fractal(21, 8, 6, 0.62));
        DoubleBinaryOperator broad = TilingNoise.fractal(22, 3, 3, 0.85);
        TilingNoise largeCells = new TilingNoise(23, 14);
        TilingNoise smallCells = new TilingNoise(24, 37);
        TilingGreyMap density = TilingGreyMap.of(SIZE, (u, v) -> {
            double warpOffset = 0.012 * wisps.at(v, u);
            double cellular = 0.5 * largeCells.worley(u + warpOffset, v) + 0.24 * smallCells.worley(u, v + warpOffset);
            return broad.applyAsDouble(u, v) - cellular + 0.36 * wisps.at(u, v);
        });
        return TilingGreyMap.pack(
                density.equalized(rank -> rank),
                TilingGreyMap.of(SIZE, (u, v) -> 0.5 + density.at(u + STEP, v) - density.at(u - STEP, v)),
                TilingGreyMap.of(SIZE, (u, v) -> 0.5 + density.at(u, v + STEP) - density.at(u, v - STEP)),
                wisps.equalized(rank -> rank));
    }
}
