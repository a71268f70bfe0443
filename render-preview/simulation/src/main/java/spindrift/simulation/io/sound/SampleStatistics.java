package spindrift.simulation.io.sound;

import spindrift.presets.form.Range;

/**
 * Measurements of a sound file before it is prepared for playing. An amplitude of 1 is full scale.
 *
 * @param clippedRuns how often it stays at full scale for several samples
 * @param seam the step from its last sample to its first
 * @param rmsStep the RMS of the steps from one sample to the next
 */
public record SampleStatistics(double peak, int clippedRuns, double seam, double rmsStep) {
    static final SampleStatistics NONE = new SampleStatistics(1, 0, 0, 0);

    /** Eight bits reach only 127/128. */
    private static final Range FULL_SCALE = new Range(0.99, 1);

    /** A sound that was only normalised touches full scale, and leaves it at once. */
    private static final int FLAT_SAMPLES = 4;

    /** A sound that is not {@code complete} has no known seam. */
    static SampleStatistics of(float[][] channels, boolean complete) {
        double peak = 0;
        int clippedRuns = 0;
        double seam = 0;
        double squaredSteps = 0;
        for (float[] channel : channels) {
            int run = 1;
            peak = Math.max(peak, Math.abs(channel[0]));
            for (int i = 1; i < channel.length; i++) {
                double step = channel[i] - channel[i - 1];
                squaredSteps += step * step;
                peak = Math.max(peak, Math.abs(channel[i]));
                run = step == 0 && FULL_SCALE.contains(Math.abs(channel[i])) ? run + 1 : 1;
                clippedRuns += run == FLAT_SAMPLES ? 1 : 0;
            }
            seam = Math.max(seam, Math.abs(channel[0] - channel[channel.length - 1]));
        }
        return new SampleStatistics(
                peak, clippedRuns, complete ? seam : 0, Math.sqrt(squaredSteps / channels.length / channels[0].length));
    }
}
