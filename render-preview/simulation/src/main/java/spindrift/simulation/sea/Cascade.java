package spindrift.simulation.sea;

import org.joml.Vector3d;

/**
 * One band of wavelengths on a repeating tile: computed ({@link FftCascade}) or played from a bake ({@link
 * BakedCascade}).
 */
abstract class Cascade {
    /** A cascade whose RMS slope is below this cannot be seen or felt, and is not stepped. */
    private static final double MIN_SLOPE = 1e-6;

    private double fullDepth;
    private double longWaveShare;

    /** Maps indexed {@code [z][x]}. Compression is that at a choppiness of 1, and is positive on crests. */
    @SuppressWarnings("ArrayRecordComponent") // A view of a cascade's own arrays, which is never compared.
    record Slopes(float[][] alongX, float[][] alongZ, float[][] compression) {}

    Cascade() {}

    abstract CascadeBand band();

    /** Returns the variance of the slope, both axes together. */
    abstract double slopeVariance();

    abstract double choppiness();

    /** Returns the variance of the height, m². */
    abstract double heightVariance();

    /** Returns four floats for each texel, row by row. The first three are the displacement along x, y and z. */
    abstract float[] displacement();

    abstract void setSpectrum(WaveSpectrum spectrum);

    abstract void setTime(double time);

    /** Updates only {@link #crests}, which is all that foam needs. */
    abstract void setCrestTime(double time);

    /** Returns the map that {@link #foamThreshold} turns into foam, indexed {@code [z][x]}. */
    abstract float[][] crests();

    abstract FoamThreshold foamThreshold(WaveBreaking breaking);

    /** Computes the slopes at the time last set. */
    abstract Slopes slopes();

    /** Adds a multiple of the displacement of the water whose rest position is (x, z). */
    abstract void addDisplacement(double x, double z, double gain, Vector3d sum);

    /** Returns the height that is added to the whole tile, m. */
    double meanLevel() {
        return 0;
    }

    final boolean isFlat() {
        return slopeVariance() < MIN_SLOPE * MIN_SLOPE;
    }

    /** Returns the depth, m, below which these waves die down. */
    final double fullDepth() {
        return fullDepth;
    }

    final void setFullDepth(double metres) {
        fullDepth = metres;
    }

    /** Returns how much of it is the sea's long waves, which land shelters and the surf replaces: 0 to 1. */
    final double longWaveShare() {
        return longWaveShare;
    }

    final void setLongWaveShare(double share) {
        longWaveShare = share;
    }

    /** Returns the factor on these waves at a depth, where the coast puts some gain on the long waves. */
    final double coastalGain(double depth, double longWaveGain) {
        return Shoaling.factor(depth, fullDepth) * (1 + longWaveShare * (longWaveGain - 1));
    }
}
