package spindrift.preview.sea;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.preview.Quality;

/**
 * The wavelengths that one cascade owns, and the tile that it repeats in. Tiles never change, so no slider can make
 * the sea slide.
 *
 * @param tile the tile's width, m
 * @param fewest the waves to a tile of the longest wave that it owns
 * @param most the waves to a tile of the shortest
 * @param counted the same at the lowest quality: shorter waves are detail, and count for neither height nor foam
 * @param size the texels across the tile
 */
public record Band(int index, double tile, double fewest, int most, int counted, int size) {
    /** Each is about 5.23 times the next, and no two have a common multiple within sight. */
    private static final double[] TILES = {2203, 421, 80.3, 15.37, 2.93};

    /** Four texels to the shortest wave of a 128² grid. */
    private static final int MOST_WAVES = 32;

    /** Where a band's compression has its middle, as a part of its counted waves. */
    private static final double MIDDLE = 17.0 / 32;

    public static final int COUNT = TILES.length;

    /** The bands, longest first. Only the last one's waves depend on quality. */
    public static List<Band> all(Quality quality) {
        return IntStream.range(0, COUNT).mapToObj(index -> of(index, quality)).toList();
    }

    private static Band of(int index, Quality quality) {
        double fewest = index == 0 ? 0 : MOST_WAVES * TILES[index] / TILES[index - 1];
        boolean last = index == COUNT - 1;
        int size =
                switch (quality) {
                    case DRAFT, NORMAL -> 128;
                    case HIGH -> 256;
                };
        return new Band(index, TILES[index], fewest, last ? size / 4 : MOST_WAVES, MOST_WAVES, size);
    }

    public double shortestWave() {
        return tile / most;
    }

    public double longestWave() {
        return tile / Math.max(1, fewest);
    }

    /** The length of the waves that break in it, m. */
    double breakingWave() {
        return tile / (MIDDLE * counted);
    }

    boolean owns(int alongX, int alongZ) {
        int squared = alongX * alongX + alongZ * alongZ;
        return squared > fewest * fewest && squared <= most * most;
    }

    /** The wave number of one wave to the tile, rad/m. */
    double step() {
        return 2 * Math.PI / tile;
    }
}
