package spindrift.simulation.sea;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Decimals;
import spindrift.simulation.math.DeepWater;

/** One band of waves that loops in time, to be baked. Several threads may ask for its frames. */
public final class LoopingCascade {
    /**
     * The minimum correlation of one frame's slopes with the next one's. Blending two then loses under 3 % of the
     * waves.
     */
    private static final double MIN_CORRELATION = 0.9;

    /**
     * The frame count is a multiple of this, so that a player may drop every other frame and keep two in a ring buffer.
     */
    private static final int FRAME_STEP = 4;

    /** Displacement is clamped to this many standard deviations, which one texel in two million would exceed. */
    private static final double DEVIATIONS = 5;

    private final FftCascade cascade;
    private final FoamThreshold foamThreshold;
    private final double period;
    private final int frames;
    private final Vector3d maxDisplacement;

    private LoopingCascade(CascadeBand band, double period, WaveSpectrum spectrum, WaveBreaking breaking) {
        this.period = period;
        cascade = FftCascade.looping(band, period);
        cascade.setSpectrum(spectrum);
        foamThreshold = cascade.foamThreshold(breaking.threshold(band, spectrum.bands()), 1);
        int count = FRAME_STEP;
        // With too few frames, short waves alias in time and seem to stand still.
        while (!cascade.isFlat() && period / count > DeepWater.period(band.shortestWave()) / 2) {
            count += FRAME_STEP;
        }
        while (cascade.slopeCorrelation(period / count) < MIN_CORRELATION) {
            count += FRAME_STEP;
        }
        frames = count;
        double up = DEVIATIONS * Math.sqrt(cascade.heightVariance());
        double sideways = Decimals.significant(up * spectrum.state().choppiness(), 3);
        maxDisplacement = new Vector3d(sideways, Decimals.significant(up, 3), sideways);
    }

    /** Returns one for each band. Together they have the whole height of the sea. */
    public static List<LoopingCascade> of(
            SeaState state, WaveBreaking breaking, List<CascadeBand> bands, ToDoubleFunction<CascadeBand> period) {
        WaveSpectrum spectrum = new WaveSpectrum(state, bands);
        return bands.stream()
                .map(band -> new LoopingCascade(band, period.applyAsDouble(band), spectrum, breaking))
                .toList();
    }

    public BakedFrames bakedFrames() {
        return new BakedFrames(
                cascade.band(), period, frames, cascade.heightVariance(), cascade.slopeVariance(), this::frame);
    }

    /** Returns the maximum displacement along each axis, in either direction, m. */
    public Vector3dc maxDisplacement() {
        return maxDisplacement;
    }

    private synchronized float[] frame(int index) {
        cascade.setTime(index * period / frames);
        float[] texels = cascade.displacement().clone();
        float[][] crests = cascade.crests();
        for (int z = 0, at = 0; z < crests.length; z++) {
            for (int x = 0; x < crests.length; x++, at += 4) {
                for (int axis = 0; axis < 3; axis++) {
                    texels[at + axis] = (float) Math.max(
                            -maxDisplacement.get(axis), Math.min(maxDisplacement.get(axis), texels[at + axis]));
                }
                texels[at + 3] = Math.max(0, Math.min(1, crests[z][x] * foamThreshold.gain() - foamThreshold.start()));
            }
        }
        return texels;
    }
}
