package spindrift.simulation.coast;

import spindrift.presets.coast.Coast;
import spindrift.presets.form.Range;

/**
 * A heightmap at its size, centred on the origin. Beyond its edges the ground falls away into deep water, as in
 * {@code terrain-height.glsl}.
 *
 * @param size the length of the longer side, m
 * @param heights those that black and white stand for, m
 */
public record Terrain(Heightmap map, double size, Range heights) {
    /** How steeply the ground falls beyond the edges: down to the water, and under it. */
    public static final double BLUFF_SLOPE = 2;

    static final double SHELF_SLOPE = 0.25;

    public static Terrain of(Heightmap map, Coast coast) {
        return new Terrain(map, coast.get(Coast.SIZE), new Range(coast.get(Coast.LOW), coast.get(Coast.HIGH)));
    }

    /** Along x, m. */
    public double width() {
        return size * Math.min(1, map.aspect());
    }

    /** Along z, m. */
    public double depth() {
        return size / Math.max(1, map.aspect());
    }

    /** Of the ground over sea level, m. */
    public double height(double x, double z) {
        double edge = heights.lerp(map.at(0.5 + x / width(), 0.5 + z / depth()));
        double beyond = Math.max(0, Math.max(Math.abs(x) - width() / 2, Math.abs(z) - depth() / 2));
        double overLand = Math.min(beyond, Math.max(0, edge) / BLUFF_SLOPE);
        return edge - BLUFF_SLOPE * overLand - SHELF_SLOPE * (beyond - overLand);
    }

    /** A height that the ground in a rectangle does not pass, m. */
    public double maxHeight(Range xs, Range zs) {
        Range values = map.bounds(
                new Range(0.5 + xs.low() / width(), 0.5 + xs.high() / width()),
                new Range(0.5 + zs.low() / depth(), 0.5 + zs.high() / depth()));
        return Math.max(heights.lerp(values.low()), heights.lerp(values.high()));
    }

    /** The same over the whole map. */
    public double maxHeight() {
        return maxHeight(new Range(-size, size), new Range(-size, size));
    }
}
