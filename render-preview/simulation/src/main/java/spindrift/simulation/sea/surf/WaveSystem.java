package spindrift.simulation.sea.surf;

/**
 * The wind sea or a swell, in deep water.
 *
 * @param height significant, m
 * @param period s
 * @param bearing where it comes from, in degrees
 */
public record WaveSystem(double height, double period, double bearing) {
    /** Returns the square of its peak in the spectrum. It is never 0, so that a flat sea has a period too. */
    double weight() {
        return Math.pow(height * height * period, 2) + Double.MIN_NORMAL;
    }
}
