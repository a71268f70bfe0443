package spindrift.preview.sea;

import java.util.Arrays;

/** All that is drawn of one set of waves: its displacement, and a texture of its slopes and foam. */
public final class Tile {
    /** The slopes that fit in a byte, in standard deviations of both axes together. */
    private static final double SLOPE_RANGE = 4;

    private final WaveSet waves;
    private final Foam foam;
    private final int[] texels;

    Tile(WaveSet waves) {
        this.waves = waves;
        foam = new Foam(waves);
        texels = new int[waves.band().size() * waves.band().size()];
    }

    public WaveSet waves() {
        return waves;
    }

    /**
     * From the lowest byte up: slope along x, slope along z, compression, foam density. In the first three, 128 is zero
     * and 127 more is {@link #range}.
     */
    public int[] texels() {
        return texels;
    }

    public double range() {
        return SLOPE_RANGE * Math.sqrt(waves.slopeVariance());
    }

    /** The part of the sea in which the texels' foam is to be shown. */
    public double foamShare() {
        return foam.share();
    }

    Foam foam() {
        return foam;
    }

    /** Moves the waves to a time, and ages the foam by some seconds. */
    public void step(double time, double seconds) {
        if (waves.isFlat()) {
            foam.age(seconds);
            Arrays.fill(texels, 0x808080);
            return;
        }
        waves.moveTo(time);
        foam.age(seconds);
        WaveSet.Slopes slopes = waves.slopes();
        float scale = (float) (127 / range());
        int size = waves.band().size();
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
