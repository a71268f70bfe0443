package spindrift.presets.water;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.DoubleFunction;

/** Samples the ramps as rows of RGBA texels, from position 0 at the first texel to 1 at the last. */
public final class RampTexels {
    public static final int ATLAS_COLUMNS = 256;
    public static final int ROWS_PER_LOOK = 2;

    private RampTexels() {}

    /** Returns the texture that the shaders read: a row of tint and a row of foam for each look. */
    public static float[] atlas(List<Ramps> looks) {
        FloatBuffer texels = FloatBuffer.allocate(4 * ATLAS_COLUMNS * ROWS_PER_LOOK * looks.size());
        looks.forEach(ramps -> texels.put(tint(ramps, ATLAS_COLUMNS)).put(foam(ramps, ATLAS_COLUMNS)));
        return texels.array();
    }

    /** Returns the tint in sRGB, with the opacity as alpha. */
    public static float[] tint(Ramps ramps, int texels) {
        return row(ramps.get(Ramps.TINT).sampler(), ramps.get(Ramps.OPACITY).sampler(), texels);
    }

    /** Returns the foam maps' weights, with an alpha of 1. */
    public static float[] foam(Ramps ramps, int texels) {
        return row(ramps.get(Ramps.FOAM).sampler(), position -> new double[] {1}, texels);
    }

    private static float[] row(DoubleFunction<double[]> color, DoubleFunction<double[]> alpha, int texels) {
        float[] row = new float[texels * 4];
        for (int i = 0; i < texels; i++) {
            double position = i / (texels - 1.0);
            double[] channels = color.apply(position);
            for (int channel = 0; channel < 3; channel++) {
                row[4 * i + channel] = (float) channels[channel];
            }
            row[4 * i + 3] = (float) alpha.apply(position)[0];
        }
        return row;
    }
}
