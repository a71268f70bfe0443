package spindrift.renderer.noise;

import java.util.function.DoubleBinaryOperator;
import spindrift.simulation.math.TilingNoise;

/** The tiling noises that keep the sea from looking the same everywhere. */
public final class PatchNoise {
    public static final int SIZE = 512;

    private PatchNoise() {}

    /**
     * Returns the texels. Red is gusts, green and alpha are where long and short waves break, and blue is thin lines
     * with a mean of 0.2.
     */
    public static int[] generate() {
        DoubleBinaryOperator ridges = TilingNoise.fractal(33, 9, 5, 0.58);
        DoubleBinaryOperator gaps = TilingNoise.fractal(34, 12, 3, 0.6);
        return TilingGreyMap.pack(
                TilingGreyMap.of(SIZE, TilingNoise.fractal(31, 7, 5, 0.75)).equalized(rank -> rank),
                TilingGreyMap.of(SIZE, TilingNoise.fractal(32, 19, 2, 0.6)).equalized(rank -> rank),
                TilingGreyMap.of(SIZE, (u, v) -> 0.4 * gaps.applyAsDouble(u, v) - Math.abs(ridges.applyAsDouble(u, v)))
                        .equalized(rank -> Math.pow(rank, 4)),
                TilingGreyMap.of(SIZE, TilingNoise.fractal(35, 97, 1, 1)).equalized(rank -> rank));
    }
}
