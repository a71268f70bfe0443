package spindrift.presets;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.presets.curve.Curve;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Range;

/** Reference values for the real sea at each Beaufort force, to compare a preset with. */
public final class Beaufort {
    private static final List<String> NAMES = List.of(
            "Calm",
            "Light air",
            "Light breeze",
            "Gentle breeze",
            "Moderate breeze",
            "Fresh breeze",
            "Strong breeze",
            "Near gale",
            "Gale",
            "Strong gale",
            "Storm",
            "Violent storm",
            "Hurricane");
    private static final double[] FORCES = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
    private static final Curve PROBABLE_HEIGHT =
            Curve.pchip(FORCES, new double[] {0, 0.1, 0.2, 0.6, 1, 2, 3, 4, 5.5, 7, 9, 11.5, 14});
    // The WMO gives no maximum at force 12, so the value for force 11 is used.
    private static final Curve MAX_HEIGHT =
            Curve.pchip(FORCES, new double[] {0, 0.1, 0.3, 1, 1.5, 2.5, 4, 5.5, 7.5, 10, 12.5, 16, 16});
    /** Multiply a speed in m/s by this to get knots. */
    public static final double KNOTS_PER_METRE_PER_SECOND = 3600.0 / 1852;

    private Beaufort() {}

    /** Returns the forces 0 to 12. */
    public static IntStream wholeForces() {
        return IntStream.range(0, NAMES.size());
    }

    /** Returns the name of the nearest whole force. */
    public static String name(double force) {
        return NAMES.get((int) Math.round(Quantity.FORCE.limits().clamp(force)));
    }

    /** Returns the wind speed ten metres above the sea, in m/s. */
    public static double windSpeed(double force) {
        return 0.836 * Math.pow(force, 1.5);
    }

    /** Returns the force for a wind speed in m/s. */
    public static double force(double windSpeed) {
        return Math.pow(windSpeed / windSpeed(1), 1 / 1.5);
    }

    public static double knots(double force) {
        return windSpeed(force) * KNOTS_PER_METRE_PER_SECOND;
    }

    /** Returns the WMO's probable and probable maximum wave heights, in metres. */
    public static Range heights(double force) {
        return new Range(PROBABLE_HEIGHT.at(force), MAX_HEIGHT.at(force));
    }

    /**
     * Returns the usual peak periods of a wind sea, in seconds: 3.6 to 5 times the square root of the probable height.
     */
    public static Range periods(double force) {
        double root = Math.sqrt(PROBABLE_HEIGHT.at(force));
        return new Range(3.6 * root, 5 * root);
    }

    /** Returns the fraction of the sea covered by whitecaps, from Monahan (1980). It is extrapolated above force 8. */
    public static double whitecapCover(double force) {
        return 3.84e-6 * Math.pow(windSpeed(force), 3.41);
    }

    /** Returns the variance of the surface slope, from Cox and Munk (1954). */
    public static double slopeVariance(double force) {
        return 0.003 + 0.00512 * windSpeed(force);
    }
}
