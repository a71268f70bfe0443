package spindrift.preview.sea;

import org.joml.Vector3d;

/** One band of waves on its tile, worked out ({@link Cascade}) or played from a bake ({@link ReelSet}). */
public abstract class WaveSet {
    /** A band whose slopes deviate by less than this cannot be seen or felt, and is not stepped. */
    private static final double FLATTEST_SLOPE = 1e-6;

    private double fullDepth;

    /** Maps as {@code [z][x]}. Compression is at a choppiness of 1, and positive on crests. */
    @SuppressWarnings("ArrayRecordComponent") // A view of a set's own arrays, which is never compared.
    record Slopes(float[][] alongX, float[][] alongZ, float[][] compression) {}

    WaveSet() {}

    public abstract Band band();

    /** The variance of the slope, both axes together. */
    public abstract double slopeVariance();

    /** In m². */
    public abstract double heightVariance();

    /** Four floats for each texel, row by row, of which the first three are the displacement along x, y and z. */
    public abstract float[] displacement();

    abstract void tune(Spectrum spectrum);

    abstract void moveTo(double time);

    /** Moves only {@link #crests}, which is all that foam needs. */
    abstract void moveCrestsTo(double time);

    /** What {@link #whitecaps} makes foam from, as {@code [z][x]}. */
    abstract float[][] crests();

    abstract Whitecaps whitecaps(Breaking breaking);

    /** Computes the slopes at the time last moved to. */
    abstract Slopes slopes();

    /** Adds a multiple of the displacement of the water whose rest position is (x, z). */
    abstract void addDisplacement(double x, double z, double gain, Vector3d sum);

    public final boolean isFlat() {
        return slopeVariance() < FLATTEST_SLOPE * FLATTEST_SLOPE;
    }

    /** The depth, m, under which these waves die down. */
    public final double fullDepth() {
        return fullDepth;
    }

    final void setFullDepth(double metres) {
        fullDepth = metres;
    }

    /** The part of these waves that a depth leaves, as in {@code shore.glsl}: in proportion to it in the shallows. */
    final double shoaling(double depth) {
        double room = depth / fullDepth;
        if (room > 100) {
            return 1;
        }
        return room / Math.sqrt(Math.sqrt(1 + room * room * room * room));
    }
}
