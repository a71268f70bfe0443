package spindrift.simulation.sea;

/**
 * How the water moves sideways, which shapes the crests.
 *
 * @param peaks the extra choppiness of the dominant waves, as a fraction of {@code choppiness}
 * @param lean the metres that the water moves along the waves' direction for each metre of its height
 */
public record CrestShape(double choppiness, double peaks, double lean) {
    /** Returns the choppiness of a cascade that has some fraction of the sea's RMS height. */
    double choppinessOf(double heightFraction) {
        return choppiness * (1 + peaks * Math.min(1, heightFraction));
    }
}
