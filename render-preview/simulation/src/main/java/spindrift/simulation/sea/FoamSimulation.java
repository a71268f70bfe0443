package spindrift.simulation.sea;

import java.util.Arrays;
import spindrift.simulation.math.ShaderMath;

/** The foam that one cascade's crests have left: a density from 0 to 1 that moves with the water and decays. */
final class FoamSimulation {

    /** A warm-up leaves out older foam, which has faded to a twentieth. */
    private static final double WARM_UP_LIFETIMES = 3;

    private static final int STEPS_PER_PERIOD = 15;
    private static final int MAX_STEPS = 200;

    /** Added before each fade and far too small to see, it keeps old foam from becoming slow denormal floats. */
    private static final float DENORMAL_GUARD = 1e-12f;

    private final Cascade cascade;
    private double decay;
    private double visibleFraction = 1;
    private FoamThreshold threshold = FoamThreshold.NONE;

    /** Indexed {@code [z][x]}. */
    final float[][] density;

    FoamSimulation(Cascade cascade) {
        this.cascade = cascade;
        density = new float[cascade.band().size()][cascade.band().size()];
    }

    void setBreaking(WaveBreaking breaking) {
        decay = breaking.decay();
        threshold = cascade.foamThreshold(breaking);
        // When the crests stop breaking, the old foam fades where it is.
        visibleFraction = threshold.equals(FoamThreshold.NONE) ? visibleFraction : threshold.visibleFraction();
    }

    /** Fades the foam over some seconds, then adds that of the current crests. */
    void step(double seconds) {
        float fade = (float) Math.exp(-decay * seconds);
        float[][] crests = cascade.crests();
        for (int z = 0; z < density.length; z++) {
            step(density[z], crests[z], fade, threshold.gain(), threshold.start());
        }
    }

    private static void step(float[] foam, float[] crests, float fade, float gain, float start) {
        for (int x = 0; x < foam.length; x++) {
            foam[x] = Math.max(foam[x] * fade + DENORMAL_GUARD, Math.min(1, crests[x] * gain - start));
        }
    }

    /** Clears the foam, then simulates what the crests before a time would have left by then. */
    void warmUpTo(double time) {
        for (float[] row : density) {
            Arrays.fill(row, 0);
        }
        if (threshold.equals(FoamThreshold.NONE)) {
            return;
        }
        double step = maxStepSeconds();
        for (int back = warmUpSteps(); back >= 0; back--) {
            cascade.setCrestTime(time - back * step);
            step(step);
        }
    }

    /** Moves on from one time to a later one in steps that miss no crest, or warms up if that takes fewer steps. */
    void advance(double from, double to) {
        double steps = Math.ceil((to - from) / maxStepSeconds());
        if (steps > warmUpSteps()) {
            warmUpTo(to);
            return;
        }
        double step = (to - from) / steps;
        for (int back = (int) steps - 1; back >= 0; back--) {
            cascade.setCrestTime(to - back * step);
            step(step);
        }
    }

    private double maxStepSeconds() {
        return WaveBreaking.period(cascade.band()) / STEPS_PER_PERIOD;
    }

    private int warmUpSteps() {
        double seconds = Math.min(WaveBreaking.MAX_FOAM_AGE_SECONDS, WARM_UP_LIFETIMES / decay);
        return Math.min(MAX_STEPS, (int) Math.ceil(seconds / maxStepSeconds()));
    }

    /** Returns the density on the water whose rest position is (x, z), filtered linearly. */
    double densityAt(double x, double z) {
        int mask = density.length - 1;
        double u = x / cascade.band().tileSize() * density.length;
        double v = z / cascade.band().tileSize() * density.length;
        long column = (long) Math.floor(u);
        long row = (long) Math.floor(v);
        int left = (int) (column & mask);
        int right = (left + 1) & mask;
        float[] upper = density[(int) (row & mask)];
        float[] lower = density[(int) ((row + 1) & mask)];
        return ShaderMath.mix(
                ShaderMath.mix(upper[left], upper[right], u - column),
                ShaderMath.mix(lower[left], lower[right], u - column),
                v - row);
    }

    /** Returns the fraction of the sea in which this foam shows. */
    double visibleFraction() {
        return visibleFraction;
    }

    /** Returns the mean density over the whole sea. */
    double cover() {
        double sum = 0;
        for (float[] row : density) {
            for (float value : row) {
                sum += value;
            }
        }
        return visibleFraction * sum / (density.length * density.length);
    }

    CascadeRules rules() {
        return new CascadeRules(
                cascade.meanLevel(),
                threshold.gain(),
                threshold.start(),
                maxStepSeconds(),
                threshold.equals(FoamThreshold.NONE) ? 0 : warmUpSteps());
    }
}
