package spindrift.pipeline.photo;

import spindrift.presets.form.Range;

/**
 * The part of a photo that shows only sky and open sea, in fractions of its size from the top left.
 *
 * @param rows a strip of {@link #MIN_SHARE} on each side of the horizon is used, even if these leave it out
 */
public record PhotoMarks(double horizon, Range columns, Range rows) {
    /** The horizon must leave this fraction of the photo's height for the sky, and for the sea. */
    public static final double MIN_SHARE = 0.05;

    public static PhotoMarks whole(double horizon) {
        return new PhotoMarks(horizon, new Range(0, 1), new Range(0, 1));
    }

    double skyHeight() {
        return Math.max(MIN_SHARE, horizon - rows.low());
    }

    double seaHeight() {
        return Math.max(MIN_SHARE, rows.high() - horizon);
    }
}
