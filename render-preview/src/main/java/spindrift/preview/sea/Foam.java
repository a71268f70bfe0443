package spindrift.preview.sea;

import java.util.Arrays;

/** The foam that one set's crests have left, as a density from 0 to 1 that rides with the water. */
final class Foam {

    /** Older foam is left out of a warm-up: it has faded to a twentieth, or the decay is slower than any real one. */
    private static final double LIVES_REMEMBERED = 3;

    private static final int STEPS_TO_A_PERIOD = 15;
    private static final int MOST_STEPS = 200;

    /** Added before each fade and far too small to see, it keeps old foam from becoming slow denormal floats. */
    private static final float TRACE = 1e-12f;

    private final WaveSet waves;
    private double decay;
    private double share = 1;
    private Whitecaps whitecaps = Whitecaps.NONE;

    /** As {@code [z][x]}. */
    final float[][] density;

    Foam(WaveSet waves) {
        this.waves = waves;
        density = new float[waves.band().size()][waves.band().size()];
    }

    void tune(Breaking breaking) {
        decay = breaking.decay();
        whitecaps = waves.whitecaps(breaking);
        // When the crests stop breaking, what they left fades where it lies.
        share = whitecaps.equals(Whitecaps.NONE) ? share : whitecaps.share();
    }

    /** Fades the foam over some seconds, then adds that of the present crests. */
    void age(double seconds) {
        float kept = (float) Math.exp(-decay * seconds);
        float[][] crests = waves.crests();
        for (int z = 0; z < density.length; z++) {
            age(density[z], crests[z], kept, whitecaps.gain(), whitecaps.start());
        }
    }

    private static void age(float[] foam, float[] crests, float kept, float gain, float start) {
        for (int x = 0; x < foam.length; x++) {
            foam[x] = Math.max(foam[x] * kept + TRACE, Math.min(1, crests[x] * gain - start));
        }
    }

    /** Starts afresh, with the foam that the crests before a time would have left by then. */
    void developUpTo(double time) {
        for (float[] row : density) {
            Arrays.fill(row, 0);
        }
        if (whitecaps.equals(Whitecaps.NONE)) {
            return;
        }
        double step = Breaking.period(waves.band()) / STEPS_TO_A_PERIOD;
        double memory = Math.min(Breaking.LONGEST_MEMORY_SECONDS, LIVES_REMEMBERED / decay);
        for (int back = Math.min(MOST_STEPS, (int) Math.ceil(memory / step)); back >= 0; back--) {
            waves.moveCrestsTo(time - back * step);
            age(step);
        }
    }

    /** The part of the sea in which this foam shows. */
    double share() {
        return share;
    }

    /** The mean density over the whole sea. */
    double cover() {
        double sum = 0;
        for (float[] row : density) {
            for (float value : row) {
                sum += value;
            }
        }
        return share * sum / (density.length * density.length);
    }
}
