package spindrift.renderer.water;

import java.util.List;
import spindrift.renderer.noise.TilingGreyMap;
import spindrift.simulation.io.image.ImageLimits;
import spindrift.simulation.math.FloatGrid;

/** The three foam maps in one square, tiling texture: red is coarse, green sparse and blue medium. */
public final class FoamTexture {
    public static final ImageLimits LIMITS = new ImageLimits(2049, 3);

    private static final int MAX_SIZE = 2048;

    private final int size;
    private final int[] texels;

    /** Stretches three tiling maps, of any sizes, to the power of two that holds the largest. */
    public FoamTexture(List<FloatGrid> maps) {
        int maxSide = maps.stream()
                .mapToInt(map -> Math.max(map.columns(), map.rows()))
                .reduce(2, Math::max);
        size = Math.min(MAX_SIZE, Integer.highestOneBit(maxSide - 1) * 2);
        List<TilingGreyMap> stretched = maps.stream()
                .map(map -> TilingGreyMap.of(size, (u, v) -> map.at(u * map.columns(), v * map.rows())))
                .toList();
        texels = TilingGreyMap.pack(stretched.get(0), stretched.get(1), stretched.get(2), stretched.get(0));
    }

    public int size() {
        return size;
    }

    /** Returns the texels, with red in the lowest byte. */
    public int[] texels() {
        return texels;
    }

    /** Returns the three maps, 0 to 1, at the texel that holds a position. The texture repeats every 1. */
    public double[] mapsAt(double u, double v) {
        int texel = texels[((int) (v * size) & (size - 1)) * size + ((int) (u * size) & (size - 1))];
        return new double[] {(texel & 255) / 255.0, ((texel >> 8) & 255) / 255.0, ((texel >> 16) & 255) / 255.0};
    }
}
