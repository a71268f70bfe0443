package spindrift.preview.asset;

import java.util.function.DoubleBinaryOperator;
import spindrift.preview.noise.GreyMap;
import spindrift.preview.noise.TilingNoise;

/** The tiling noises that keep the sea from looking the same everywhere. */
public final class PatchMap {
    public static final int SIZE = 256;

    private PatchMap() {}

    /** Red is gusts, green where crests like to break, blue thin lines with a mean of a fifth, alpha fine grain. */
    public static int[] generate() {
        DoubleBinaryOperator veins = TilingNoise.fractal(33, 9, 4, 0.55);
        DoubleBinaryOperator gaps = TilingNoise.fractal(34, 12, 3, 0.6);
        return GreyMap.pack(
                GreyMap.of(SIZE, TilingNoise.fractal(31, 7, 5, 0.75)).ranked(rank -> rank),
                GreyMap.of(SIZE, TilingNoise.fractal(32, 19, 3, 0.8)).ranked(rank -> rank),
                GreyMap.of(SIZE, (u, v) -> 0.4 * gaps.applyAsDouble(u, v) - Math.abs(veins.applyAsDouble(u, v)))
                        .ranked(rank -> Math.pow(rank, 4)),
                GreyMap.of(SIZE, TilingNoise.fractal(35, 8, 5, 0.7)).ranked(rank -> rank));
    }
}
