package spindrift.preview.sound;

/** A two-pole filter that may be retuned as it runs: Simper's (2013) state-variable form. */
final class Resonator {
    private double tangent;
    private double damping;
    private double scale;
    private double first;
    private double second;
    private double low;

    Resonator(double hertz, double quality) {
        tune(hertz, quality);
    }

    void tune(double hertz, double quality) {
        tangent = Math.tan(Math.PI * Math.min(0.45, hertz / Clip.RATE));
        damping = 1 / quality;
        scale = 1 / (1 + tangent * (tangent + damping));
    }

    /** The band around its frequency, where its gain is 1. */
    double band(double input) {
        double band = scale * (first + tangent * (input - second));
        low = second + tangent * band;
        first = 2 * band - first;
        second = 2 * low - second;
        return damping * band;
    }

    /** What lies under its frequency. */
    double low(double input) {
        band(input);
        return low;
    }
}
