package spindrift.preview.sea;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Decimals;

/** One band of waves that repeats in time, to be baked. Several threads may ask for its frames. */
public final class Loop {
    /** How like each frame's slopes are to the next one's. Blending two then takes under 3 % from the waves. */
    private static final double LEAST_CORRELATION = 0.9;

    /** Frames come in fours, so that a player may drop every other, and hold two in a ring. */
    private static final int FRAME_STEP = 4;

    /** Displacement is held within this many standard deviations, which one texel in two million would pass. */
    private static final double DEVIATIONS = 5;

    private final Cascade cascade;
    private final Whitecaps whitecaps;
    private final double period;
    private final int frames;
    private final Vector3d reach;

    private Loop(Band band, double period, Spectrum spectrum, Breaking breaking) {
        this.period = period;
        cascade = Cascade.looping(band, period);
        cascade.tune(spectrum);
        whitecaps = cascade.whitecaps(breaking.threshold(band, spectrum.bands()), 1);
        int count = FRAME_STEP;
        // With few frames, short waves may come round to where they were and seem to stand still.
        while (!cascade.isFlat() && period / count > DeepWater.period(band.shortestWave()) / 2) {
            count += FRAME_STEP;
        }
        while (cascade.slopeCorrelation(period / count) < LEAST_CORRELATION) {
            count += FRAME_STEP;
        }
        frames = count;
        double up = DEVIATIONS * Math.sqrt(cascade.heightVariance());
        double sideways = Decimals.significant(up * spectrum.state().choppiness(), 3);
        reach = new Vector3d(sideways, Decimals.significant(up, 3), sideways);
    }

    /** One for each band, which together have the whole height of a sea. */
    public static List<Loop> of(SeaState state, Breaking breaking, List<Band> bands, ToDoubleFunction<Band> period) {
        Spectrum spectrum = new Spectrum(state, bands);
        return bands.stream()
                .map(band -> new Loop(band, period.applyAsDouble(band), spectrum, breaking))
                .toList();
    }

    public Reel reel() {
        return new Reel(cascade.band(), period, frames, cascade.heightVariance(), cascade.slopeVariance(), this::frame);
    }

    /** The greatest displacement along each axis, either way, m. */
    public Vector3dc reach() {
        return reach;
    }

    private synchronized float[] frame(int index) {
        cascade.moveTo(index * period / frames);
        float[] texels = cascade.displacement().clone();
        float[][] crests = cascade.crests();
        for (int z = 0, at = 0; z < crests.length; z++) {
            for (int x = 0; x < crests.length; x++, at += 4) {
                for (int axis = 0; axis < 3; axis++) {
                    texels[at + axis] =
                            (float) Math.max(-reach.get(axis), Math.min(reach.get(axis), texels[at + axis]));
                }
                texels[at + 3] = Math.max(0, Math.min(1, crests[z][x] * whitecaps.gain() - whitecaps.start()));
            }
        }
        return texels;
    }
}
