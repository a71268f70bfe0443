package spindrift.renderer.noise;

import spindrift.simulation.math.TilingNoise;

/** The tiling patterns that the land is textured with. */
public final class GroundNoise {
    public static final int SIZE = 512;

    private static final double STEP = 1.0 / SIZE;

    private GroundNoise() {}

    /** Returns the texels. Red is the height of rock, green and blue are its slopes plus 0.5, and alpha is caustics. */
    public static int[] generate() {
        TilingGreyMap grain = TilingGreyMap.of(SIZE, TilingNoise.fractal(41, 6, 7, 0.62));
        TilingGreyMap warp = TilingGreyMap.of(SIZE, TilingNoise.fractal(42, 9, 2, 0.4));
        TilingNoise blocks = new TilingNoise(43, 13);
        TilingNoise stones = new TilingNoise(44, 41);
        TilingNoise causticCells = new TilingNoise(45, 19);
        TilingGreyMap rock = TilingGreyMap.of(SIZE, (u, v) -> {
            double warpOffset = 0.02 * grain.at(v, u);
            return grain.at(u, v) - 0.5 * blocks.worley(u + warpOffset, v) - 0.25 * stones.worley(u, v + warpOffset);
        });
        TilingGreyMap caustics = TilingGreyMap.of(
                SIZE, (u, v) -> -causticCells.voronoiEdge(u + 0.04 * warp.at(u, v), v + 0.04 * warp.at(v + 0.5, u)));
        return TilingGreyMap.pack(
                rock.equalized(rank -> rank),
                TilingGreyMap.of(SIZE, (u, v) -> 0.5 + 2 * (rock.at(u + STEP, v) - rock.at(u - STEP, v))),
                TilingGreyMap.of(SIZE, (u, v) -> 0.5 + 2 * (rock.at(u, v + STEP) - rock.at(u, v - STEP))),
                caustics.equalized(rank -> Math.pow(rank, 4)));
    }
}
