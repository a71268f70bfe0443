package spindrift.renderer.noise;

import spindrift.simulation.math.TilingNoise;

/** The tiling patterns that the land is textured with. */
public final class GroundNoise {
    public static final int SIZE = 512;

    private static final double STEP = 1.0 / SIZE;

    private GroundNoise() {}

    /** Red is the height of broken rock, green and blue its slopes about a half, and alpha the light of caustics. */
    public static int[] generate() {
        TilingGreyMap grain = TilingGreyMap.of(SIZE, TilingNoise.fractal(41, 6, 7, 0.62));
        TilingGreyMap warp = TilingGreyMap.of(SIZE, TilingNoise.fractal(42, 9, 2, 0.4));
        TilingNoise blocks = new TilingNoise(43, 13);
        TilingNoise stones = new TilingNoise(44, 41);
        TilingNoise lenses = new TilingNoise(45, 19);
        TilingGreyMap rock = TilingGreyMap.of(SIZE, (u, v) -> {
            double bent = 0.02 * grain.at(v, u);
            return grain.at(u, v) - 0.5 * blocks.worley(u + bent, v) - 0.25 * stones.worley(u, v + bent);
        });
        TilingGreyMap caustics = TilingGreyMap.of(
                SIZE, (u, v) -> -lenses.voronoiEdge(u + 0.04 * warp.at(u, v), v + 0.04 * warp.at(v + 0.5, u)));
        return TilingGreyMap.pack(
                rock.ranked(rank -> rank),
                TilingGreyMap.of(SIZE, (u, v) -> 0.5 + 2 * (rock.at(u + STEP, v) - rock.at(u - STEP, v))),
                TilingGreyMap.of(SIZE, (u, v) -> 0.5 + 2 * (rock.at(u, v + STEP) - rock.at(u, v - STEP))),
                caustics.ranked(rank -> Math.pow(rank, 4)));
    }
}
