package spindrift.simulation.sea;

import java.util.Arrays;

/** Steps one cascade and its foam, and packs its slopes and foam into a texture. */
public final class CascadeMaps {
    /** The largest slope that fits in a byte, in standard deviations of both axes together. */
    private static final double SLOPE_RANGE = 4;

    private final Cascade cascade;
    private final FoamSimulation foam;
    private final int[] texels;
    private long revision;

    CascadeMaps(Cascade cascade) {
        this.cascade = cascade;
        foam = new FoamSimulation(cascade);
        texels = new int[cascade.band().size() * cascade.band().size()];
    }

    Cascade cascade() {
        return cascade;
    }

    /** The layout is described at {@link CascadeTexels#copySurfaceTo}. */
    int[] texels() {
        return texels;
    }

    private double slopeRange() {
        return SLOPE_RANGE * Math.sqrt(cascade.slopeVariance());
    }

    /** Returns the number of steps so far. Each one rewrites the texels. */
    long revision() {
        return revision;
    }

    CascadeSnapshot snapshot() {
        return new CascadeSnapshot(
                cascade.band(),
                cascade.isFlat(),
                cascade.heightVariance(),
                cascade.slopeVariance(),
                slopeRange(),
                cascade.choppiness(),
                cascade.fullDepth(),
                cascade.longWaveShare(),
                foam.visibleFraction(),
                new CascadeTexels(this));
    }

    FoamSimulation foam() {
        return foam;
    }

    /** Moves the waves to a time, and ages the foam by some seconds. */
    public void step(double time, double seconds) {
        revision++;
        if (cascade.isFlat()) {
            foam.step(seconds);
            Arrays.fill(texels, 0x808080);
            return;
        }
        cascade.setTime(time);
        foam.step(seconds);
        Cascade.Slopes slopes = cascade.slopes();
        float scale = (float) (127 / slopeRange());
        int size = cascade.band().size();
        for (int z = 0; z < size; z++) {
            float[] alongX = slopes.alongX()[z];
            float[] alongZ = slopes.alongZ()[z];
            float[] compression = slopes.compression()[z];
            float[] density = foam.density[z];
            for (int x = 0; x < size; x++) {
                texels[z * size + x] = signedByte(alongX[x] * scale)
                        | (signedByte(alongZ[x] * scale) << 8)
                        | (signedByte(compression[x] * scale) << 16)
                        | ((int) (density[x] * 255 + 0.5f) << 24);
            }
        }
    }

    private static int signedByte(float value) {
        return Math.max(0, Math.min(255, (int) (value + 128.5f)));
    }
}
