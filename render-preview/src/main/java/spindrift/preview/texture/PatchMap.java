package spindrift.preview.texture;

import java.util.function.DoubleBinaryOperator;
import spindrift.preview.noise.TilingNoise;

/** The tiling noises that keep the sea from looking the same everywhere. */
public final class PatchMap {
    public static final int SIZE = 512;

    private PatchMap() {}

    /** Red is gusts, green and alpha where long and short waves break, and blue thin lines with a mean of a fifth. */
    public static int[] generate() {
        DoubleBinaryOperator veins = TilingNoise.fractal(33, 9, 5, 0.58);
        DoubleBinaryOperator gaps = TilingNoise.fractal(34, 12, 3, 0.6);
        return GreyMap.pack(
                GreyMap.of(SIZE, TilingNoise.fractal(31, 7, 5, 0.75)).ranked(rank -> rank),
                GreyMap.of(SIZE, TilingNoise.fractal(32, 19, 2, 0.6)).ranked(rank -> rank),
                GreyMap.of(SIZE, (u, v) -> 0.4 * gaps.applyAsDouble(u, v) - Math.abs(veins.applyAsDouble(u, v)))
                        .ranked(rank -> Math.pow(rank, 4)),
                GreyMap.of(SIZE, TilingNoise.fractal(35, 97, 1, 1)).ranked(rank -> rank));
    }
}
