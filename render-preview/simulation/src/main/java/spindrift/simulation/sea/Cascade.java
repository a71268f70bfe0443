package spindrift.simulation.sea;

import org.joml.Vector3d;

/** One band of waves on its tile, worked out ({@link FftCascade}) or played from a bake ({@link BakedCascade}). */
abstract class Cascade {
    /** A band whose slopes deviate by less than this cannot be seen or felt, and is not stepped. */
    private static final double MIN_SLOPE = 1e-6;

    private double fullDepth;

    /** Maps as {@code [z][x]}. Compression is at a choppiness of 1, and positive on crests. */
    @SuppressWarnings("ArrayRecordComponent") // A view of a set's own arrays, which is never compared.
    record Slopes(float[][] alongX, float[][] alongZ, float[][] compression) {}

    Cascade() {}

    abstract CascadeBand band();

    /** The variance of the slope, both axes together. */
    abstract double slopeVariance();

    /** In m². */
    abstract double heightVariance();

    /** Four floats for each texel, row by row, of which the first three are the displacement along x, y and z. */
    abstract float[] displacement();

    abstract void setSpectrum(WaveSpectrum spectrum);

    abstract void setTime(double time);

    /** Moves only {@link #crests}, which is all that foam needs. */
    abstract void setCrestTime(double time);

    /** What {@link #foamThreshold} makes foam from, as {@code [z][x]}. */
    abstract float[][] crests();

    abstract FoamThreshold foamThreshold(WaveBreaking breaking);

    /** Computes the slopes at the time last moved to. */
    abstract Slopes slopes();

    /** Adds a multiple of the displacement of the water whose rest position is (x, z). */
    abstract void addDisplacement(double x, double z, double gain, Vector3d sum);

    final boolean isFlat() {
        return slopeVariance() < MIN_SLOPE * MIN_SLOPE;
    }

    /** The depth, m, under which these waves die down. */
    final double fullDepth() {
        return fullDepth;
    }

    final void setFullDepth(double metres) {
        fullDepth = metres;
    }

    /** The part of these waves that a depth leaves, as in {@code shore.glsl}: in proportion to it in the shallows. */
    final double shoaling(double depth) {
        double relativeDepth = depth / fullDepth;
        if (relativeDepth > 100) {
            return 1;
        }
        return relativeDepth / Math.sqrt(Math.sqrt(1 + relativeDepth * relativeDepth * relativeDepth * relativeDepth));
    }
}
