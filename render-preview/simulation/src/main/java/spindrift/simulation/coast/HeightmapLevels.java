package spindrift.simulation.coast;

import spindrift.presets.coast.Coast;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Range;
import spindrift.simulation.io.image.SampleFormat;

/**
 * The values that a heightmap's file stores, from which follows how high its land is.
 *
 * @param found the lowest and the highest sample
 * @param ends the stored values that 0 and 1 in the {@link Heightmap} stand for
 */
public record HeightmapLevels(SampleFormat format, Range found, Range ends) {
    static final HeightmapLevels UNIT = new HeightmapLevels(SampleFormat.FLOAT, new Range(0, 1), new Range(0, 1));

    /** Terrain tools overshoot a little when they write floats from 0 to 1. */
    private static final Range NEARLY_UNIT = new Range(-0.5, 1.5);

    private static final Range ON_EARTH = Quantity.of(Coast.LOW).limits();

    /** The sea has at least this depth where a file in metres has no data, m. */
    private static final double NO_DATA_DEPTH = 100;

    /** A lowest and a highest this close together are an offset and a scale, such as 0 and 0.3048 for feet. */
    private static final double MAX_SCALE = 10;

    static HeightmapLevels of(SampleFormat format, Range found) {
        HeightmapLevels levels = new HeightmapLevels(format, found, new Range(0, format.white()));
        if (levels.isFullScale()) {
            return levels;
        }
        return new HeightmapLevels(
                format, found, new Range(Math.min(found.low(), -NO_DATA_DEPTH), Math.max(found.high(), 0)));
    }

    /** Returns whether the samples run from black to white, as a picture's do. */
    private boolean isFullScale() {
        return format.isFloat() ? isWithin(NEARLY_UNIT) : !looksLikeMetres();
    }

    /** Returns whether the samples are of a kind and a size that GIS tools write heights in. */
    public boolean looksLikeMetres() {
        boolean picture = format.kind() == SampleFormat.Kind.UNSIGNED && format.bits() <= Short.SIZE;
        return !picture && !isWithin(NEARLY_UNIT) && isWithin(ON_EARTH);
    }

    private boolean isWithin(Range range) {
        return range.contains(found.low()) && range.contains(found.high());
    }

    public boolean isInMetres(Coast coast) {
        return switch (coast.get(Coast.HEIGHT_UNITS)) {
            case AUTO -> looksLikeMetres() && !coast.hasOwnRange();
            case METRES -> !coast.get(Coast.HEIGHTMAP).isEmpty();
            case RANGE -> false;
        };
    }

    /** Returns the heights of 0 and 1 in the heightmap, m. */
    Range heights(Coast coast) {
        if (isInMetres(coast)) {
            return ends;
        }
        Range given = new Range(coast.get(Coast.LOW), coast.get(Coast.HIGH));
        if (isFullScale()) {
            return given;
        }
        boolean isScale = format.isFloat() && Math.abs(given.length()) <= MAX_SCALE;
        Range stored = isScale || found.length() == 0 ? new Range(0, 1) : found;
        return new Range(given.lerp(stored.inverseLerp(ends.low())), given.lerp(stored.inverseLerp(ends.high())));
    }
}
