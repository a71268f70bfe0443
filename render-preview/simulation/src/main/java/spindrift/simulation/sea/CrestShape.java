package spindrift.simulation.sea;

import org.joml.Vector2d;

/**
 * How the water moves sideways, which shapes the crests.
 *
 * @param peaks the extra choppiness of the dominant waves, as a fraction of {@code choppiness}
 * @param lean the metres that the water moves along the waves' direction for each metre of its height
 */
public record CrestShape(double choppiness, double peaks, double lean) {
    /** Returns the shape of one tile of waves, from four floats for each texel that start with its displacement. */
    static CrestShape measure(float[] texels) {
        double sideways = 0;
        double vertical = Double.MIN_NORMAL;
        Vector2d withHeight = new Vector2d();
        for (int at = 0; at < texels.length; at += 4) {
            sideways += texels[at] * texels[at] + texels[at + 2] * texels[at + 2];
            vertical += texels[at + 1] * texels[at + 1];
            withHeight.add(texels[at] * texels[at + 1], texels[at + 2] * texels[at + 1]);
        }
        // The lean moves the water in phase with its height, and the choppiness a quarter of a period apart.
        double lean = withHeight.length() / vertical;
        return new CrestShape(Math.sqrt(Math.max(0, sideways / vertical - lean * lean)), 0, lean);
    }

    /** Returns the choppiness of a cascade that has some fraction of the sea's RMS height. */
    double choppinessOf(double heightFraction) {
        return choppiness * (1 + peaks * Math.min(1, heightFraction));
    }
}
