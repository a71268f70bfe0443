package spindrift.renderer.water;

import java.util.function.DoubleFunction;
import spindrift.presets.water.Ramps;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.Texture;
import spindrift.renderer.gl.UploadOnChange;

/** The three ramps as two rows of texels: tint with opacity, and the foam maps' weights. */
final class RampTexture implements GlObject {
    private static final int TEXELS = 256;

    private final Texture texture = new Texture(Texture.Format.RGBA8, Texture.Sampling.CLAMP, TEXELS, 2);
    private final UploadOnChange<Ramps> upload = new UploadOnChange<>(ramps -> texture.upload(row -> row == 0
            ? row(ramps.get(Ramps.TINT).sampler(), ramps.get(Ramps.OPACITY).sampler())
            : row(ramps.get(Ramps.FOAM).sampler(), position -> new double[] {1})));

    void applyTo(ShaderProgram program, Ramps ramps) {
        upload.set(ramps);
        program.set("ramps", texture);
    }

    private static float[] row(DoubleFunction<double[]> color, DoubleFunction<double[]> alpha) {
        float[] texels = new float[TEXELS * 4];
        for (int i = 0; i < TEXELS; i++) {
            double position = i / (TEXELS - 1.0);
            double[] channels = color.apply(position);
            for (int channel = 0; channel < 3; channel++) {
                texels[4 * i + channel] = (float) channels[channel];
            }
            texels[4 * i + 3] = (float) alpha.apply(position)[0];
        }
        return texels;
    }

    @Override
    public void close() {
        texture.close();
    }
}
