package spindrift.simulation.sea;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.preview.Quality;

/**
 * The wavelengths that one cascade owns, and the tile that it repeats in. Tiles never change, so no slider can make
 * the sea slide.
 *
 * @param tileSize the tile's width, m
 * @param minWaves the waves to a tile of the longest wave that it owns
 * @param maxWaves the waves to a tile of the shortest
 * @param countedWaves the same at the lowest quality: shorter waves are detail, and count for neither height nor foam
 * @param size the texels across the tile
 */
public record CascadeBand(int index, double tileSize, double minWaves, int maxWaves, int countedWaves, int size) {
    /** Each is about 5.23 times the next, and no two have a common multiple within sight. */
    private static final double[] TILES = {2203, 421, 80.3, 15.37, 2.93};

    /** Four texels to the shortest wave of a 128² grid. */
    private static final int MAX_WAVES_PER_TILE = 32;

    /** Where a band's compression has its middle, as a part of its counted waves. */
    private static final double MIDDLE = 17.0 / 32;

    public static final int COUNT = TILES.length;

    /** The bands, longest first. Only the last one's waves depend on quality. */
    public static List<CascadeBand> all(Quality quality) {
        return IntStream.range(0, COUNT).mapToObj(index -> of(index, quality)).toList();
    }

    private static CascadeBand of(int index, Quality quality) {
        double minWaves = index == 0 ? 0 : MAX_WAVES_PER_TILE * TILES[index] / TILES[index - 1];
        boolean last = index == COUNT - 1;
        int size =
                switch (quality) {
                    case DRAFT, NORMAL -> 128;
                    case HIGH -> 256;
                };
        return new CascadeBand(
                index, TILES[index], minWaves, last ? size / 4 : MAX_WAVES_PER_TILE, MAX_WAVES_PER_TILE, size);
    }

    public double shortestWave() {
        return tileSize / maxWaves;
    }

    public double longestWave() {
        return tileSize / Math.max(1, minWaves);
    }

    /** The length of the waves that break in it, m. */
    double breakingWave() {
        return tileSize / (MIDDLE * countedWaves);
    }

    boolean contains(int alongX, int alongZ) {
        int squared = alongX * alongX + alongZ * alongZ;
        return squared > minWaves * minWaves && squared <= maxWaves * maxWaves;
    }

    /** The wave number of one wave to the tile, rad/m. */
    double waveNumberStep() {
        return 2 * Math.PI / tileSize;
    }
}
