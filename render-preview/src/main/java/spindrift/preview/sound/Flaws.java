package spindrift.preview.sound;

import spindrift.presets.form.Span;

/**
 * What a sound file shows before it is prepared for playing. Amplitudes have 1 for full scale.
 *
 * @param flatTops how often it sticks at full scale for several samples
 * @param seam the step from its last sample to its first
 * @param usualStep the RMS of the steps from one sample to the next
 */
public record Flaws(double peak, int flatTops, double seam, double usualStep) {
    static final Flaws NONE = new Flaws(1, 0, 0, 0);

    /** Eight bits reach only 127/128. */
    private static final Span FULL_SCALE = new Span(0.99, 1);

    /** A sound that was only normalised touches full scale, and leaves it at once. */
    private static final int FLAT_SAMPLES = 4;

    /** A sound that is not {@code whole} has no known seam. */
    static Flaws of(float[][] sides, boolean whole) {
        double peak = 0;
        int flatTops = 0;
        double seam = 0;
        double squaredSteps = 0;
        for (float[] side : sides) {
            int run = 1;
            peak = Math.max(peak, Math.abs(side[0]));
            for (int i = 1; i < side.length; i++) {
                double step = side[i] - side[i - 1];
                squaredSteps += step * step;
                peak = Math.max(peak, Math.abs(side[i]));
                run = step == 0 && FULL_SCALE.contains(Math.abs(side[i])) ? run + 1 : 1;
                flatTops += run == FLAT_SAMPLES ? 1 : 0;
            }
            seam = Math.max(seam, Math.abs(side[0] - side[side.length - 1]));
        }
        return new Flaws(peak, flatTops, whole ? seam : 0, Math.sqrt(squaredSteps / sides.length / sides[0].length));
    }
}
