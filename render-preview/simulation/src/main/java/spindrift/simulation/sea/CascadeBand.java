package spindrift.simulation.sea;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.preview.Quality;

/**
 * The wavelengths of one cascade, and the tile that it repeats in. Tiles never change, so no slider can make the sea
 * slide.
 *
 * @param tileSize the tile's width, m
 * @param minWaves how many of its longest wave fit in a tile
 * @param maxWaves how many of its shortest wave fit in a tile
 * @param countedWaves {@code maxWaves} at the lowest quality. Shorter waves are detail, and count for neither height
 *     nor foam
 * @param size the tile's width in texels
 */
public record CascadeBand(int index, double tileSize, double minWaves, int maxWaves, int countedWaves, int size) {
    /** Each tile is about 5.23 times as wide as the next, and no two have a common multiple within sight. */
    private static final double[] TILE_SIZES = {2203, 421, 80.3, 15.37, 2.93};

    /** This leaves four texels for the shortest wave of a 128² grid. */
    private static final int MAX_WAVES_PER_TILE = 32;

    /** The wave number at which a band's compression is centred, as a fraction of its counted waves. */
    private static final double COMPRESSION_CENTRE = 17.0 / 32;

    static final int NORMAL_SIZE = 128;

    public static final int COUNT = TILE_SIZES.length;

    /** Returns the bands, longest waves first. Only the last one's waves depend on the quality. */
    public static List<CascadeBand> all(Quality quality) {
        return IntStream.range(0, COUNT).mapToObj(index -> of(index, quality)).toList();
    }

    private static CascadeBand of(int index, Quality quality) {
        double minWaves = index == 0 ? 0 : MAX_WAVES_PER_TILE * TILE_SIZES[index] / TILE_SIZES[index - 1];
        boolean last = index == COUNT - 1;
        int size =
                switch (quality) {
                    case DRAFT, NORMAL -> NORMAL_SIZE;
                    case HIGH -> 2 * NORMAL_SIZE;
                };
        return new CascadeBand(
                index, TILE_SIZES[index], minWaves, last ? size / 4 : MAX_WAVES_PER_TILE, MAX_WAVES_PER_TILE, size);
    }

    public double shortestWave() {
        return tileSize / maxWaves;
    }

    public double longestWave() {
        return tileSize / Math.max(1, minWaves);
    }

    /** Returns the length of the waves that break in this band, m. */
    double breakingWave() {
        return tileSize / (COMPRESSION_CENTRE * countedWaves);
    }

    boolean contains(int alongX, int alongZ) {
        int squared = alongX * alongX + alongZ * alongZ;
        return squared > minWaves * minWaves && squared <= maxWaves * maxWaves;
    }

    /** Returns the wave number of one wave per tile, rad/m. */
    double waveNumberStep() {
        return 2 * Math.PI / tileSize;
    }
}
