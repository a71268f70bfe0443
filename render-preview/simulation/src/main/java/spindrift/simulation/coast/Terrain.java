package spindrift.simulation.coast;

import spindrift.presets.coast.Coast;
import spindrift.presets.form.Range;

/**
 * A heightmap at its size, centred on the origin. Beyond its edges the ground falls away into deep water, as in {@code
 * terrain-height.glsl}.
 *
 * @param size the length of the longer side, m
 * @param heights the heights of black and of white above the sea, m
 * @param tide how far the sea stands above the land's own height 0, m
 */
public record Terrain(Heightmap map, double size, Range heights, double tide) {
    /** The slopes at which the ground falls beyond the edges: above the water, and below it. */
    public static final double BLUFF_SLOPE = 2;

    public static final double SHELF_SLOPE = 0.25;

    public Terrain(Heightmap map, double size, Range heights) {
        this(map, size, heights, 0);
    }

    public static Terrain of(Heightmap map, Coast coast) {
        double tide = coast.get(Coast.TIDE);
        Range heights = map.levels().heights(coast);
        return new Terrain(map, coast.get(Coast.SIZE), new Range(heights.low() - tide, heights.high() - tide), tide);
    }

    /** Returns the size along x, m. */
    public double width() {
        return size * Math.min(1, map.aspect());
    }

    /** Returns the size along z, m. */
    public double depth() {
        return size / Math.max(1, map.aspect());
    }

    /** Returns the height of the ground above sea level, m. */
    public double height(double x, double z) {
        double edge = heights.lerp(map.at(0.5 + x / width(), 0.5 + z / depth()));
        double beyond = Math.max(0, Math.max(Math.abs(x) - width() / 2, Math.abs(z) - depth() / 2));
        double overLand = Math.min(beyond, Math.max(0, edge) / BLUFF_SLOPE);
        return edge - BLUFF_SLOPE * overLand - SHELF_SLOPE * (beyond - overLand);
    }

    /** Returns an upper bound on the height of the ground in a rectangle, m. */
    public double maxHeight(Range xs, Range zs) {
        Range values = map.bounds(
                new Range(0.5 + xs.low() / width(), 0.5 + xs.high() / width()),
                new Range(0.5 + zs.low() / depth(), 0.5 + zs.high() / depth()));
        return Math.max(heights.lerp(values.low()), heights.lerp(values.high()));
    }

    /** Returns that bound for the whole map. */
    public double maxHeight() {
        return maxHeight(new Range(-size, size), new Range(-size, size));
    }
}
