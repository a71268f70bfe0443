package spindrift.simulation.math;

/** The dispersion relation of waves in deep water: ω² = g·k. */
public final class DeepWater {
    /** In m/s². */
    public static final double GRAVITY = 9.81;

    /** The ratio of height to length at which a wave breaks (Michell 1893). */
    public static final double MAX_STEEPNESS = 1.0 / 7;

    private DeepWater() {}

    /** Returns the angular frequency, rad/s, of a wave number, rad/m. */
    public static double frequency(double waveNumber) {
        return Math.sqrt(GRAVITY * waveNumber);
    }

    public static double period(double wavelength) {
        return Math.sqrt(2 * Math.PI * wavelength / GRAVITY);
    }

    public static double wavelength(double period) {
        return GRAVITY * period * period / (2 * Math.PI);
    }
}
