package spindrift.preview.sea;

import org.joml.Vector3d;

/** Plays a {@link Reel}. Its maps are of the corners between the reel's texels, which is where a cascade's lie. */
final class ReelSet extends WaveSet {
    private static final int FOAM = 3;

    private final Reel reel;
    private final int size;
    private final float[][] crests;
    private final Slopes slopes;
    private final float[] blended;
    private float[] before;
    private float[] after;
    private float blend;
    private double choppiness;

    ReelSet(Reel reel) {
        this.reel = reel;
        size = reel.band().size();
        crests = new float[size][size];
        slopes = new Slopes(new float[size][size], new float[size][size], new float[size][size]);
        blended = new float[4 * size * size];
        before = blended;
        after = blended;
    }

    @Override
    public Band band() {
        return reel.band();
    }

    @Override
    public double slopeVariance() {
        return reel.slopeVariance();
    }

    @Override
    public double heightVariance() {
        return reel.heightVariance();
    }

    @Override
    public float[] displacement() {
        for (int i = 0; i < blended.length; i++) {
            blended[i] = before[i] + blend * (after[i] - before[i]);
        }
        return blended;
    }

    @Override
    void tune(Spectrum spectrum) {
        choppiness = spectrum.state().choppiness();
    }

    @Override
    void moveTo(double time) {
        double at = reel.frameAt(time);
        before = reel.frame().apply((int) at);
        after = reel.frame().apply(((int) at + 1) % reel.frames());
        blend = (float) (at - (int) at);
    }

    @Override
    void moveCrestsTo(double time) {
        moveTo(time);
    }

    @Override
    float[][] crests() {
        float[] texels = displacement();
        for (int z = 0; z < size; z++) {
            for (int x = 0; x < size; x++) {
                crests[z][x] = (pair(texels, x, z, 0, 1, FOAM) + pair(texels, x - 1, z, 0, 1, FOAM)) / 4;
            }
        }
        return crests;
    }

    @Override
    Whitecaps whitecaps(Breaking breaking) {
        return isFlat() ? Whitecaps.NONE : new Whitecaps(1, 0, 1);
    }

    @Override
    Slopes slopes() {
        float[] texels = displacement();
        float perMetre = (float) (size / (2 * band().tile()));
        float squeeze = choppiness > 0 ? (float) (-perMetre / choppiness) : 0;
        for (int z = 0; z < size; z++) {
            for (int x = 0; x < size; x++) {
                slopes.alongX()[z][x] = perMetre * stepAlongX(texels, x, z, 1);
                slopes.alongZ()[z][x] = perMetre * stepAlongZ(texels, x, z, 1);
                slopes.compression()[z][x] = squeeze * (stepAlongX(texels, x, z, 0) + stepAlongZ(texels, x, z, 2));
            }
        }
        return slopes;
    }

    @Override
    void addDisplacement(double x, double z, double gain, Vector3d sum) {
        reel.addDisplacement(before, x, z, gain * (1 - blend), sum);
        reel.addDisplacement(after, x, z, gain * blend, sum);
    }

    private float stepAlongX(float[] texels, int x, int z, int channel) {
        return pair(texels, x, z, 0, 1, channel) - pair(texels, x - 1, z, 0, 1, channel);
    }

    private float stepAlongZ(float[] texels, int x, int z, int channel) {
        return pair(texels, x, z, 1, 0, channel) - pair(texels, x, z - 1, 1, 0, channel);
    }

    /** The sum of a texel and the one that lies some way back from it. */
    private float pair(float[] texels, int x, int z, int backX, int backZ, int channel) {
        int mask = size - 1;
        return texels[4 * ((z & mask) * size + (x & mask)) + channel]
                + texels[4 * (((z - backZ) & mask) * size + ((x - backX) & mask)) + channel];
    }
}
