package spindrift.simulation.sound.synth;

import spindrift.simulation.io.sound.SoundClip;

/** A two-pole filter whose frequency may change as it runs (Simper 2013). */
final class StateVariableFilter {
    private double tangent;
    private double damping;
    private double scale;
    private double first;
    private double second;
    private double low;

    StateVariableFilter(double hertz, double quality) {
        setFrequency(hertz, quality);
    }

    void setFrequency(double hertz, double quality) {
        tangent = Math.tan(Math.PI * Math.min(0.45, hertz / SoundClip.RATE));
        damping = 1 / quality;
        scale = 1 / (1 + tangent * (tangent + damping));
    }

    /** Filters one sample, with a gain of 1 at the filter's frequency. */
    double bandPass(double input) {
        double band = scale * (first + tangent * (input - second));
        low = second + tangent * band;
        first = 2 * band - first;
        second = 2 * low - second;
        return damping * band;
    }

    /** Filters one sample, and keeps what lies below the filter's frequency. */
    double lowPass(double input) {
        bandPass(input);
        return low;
    }
}
