package spindrift.preview.draw;

import java.util.function.DoubleFunction;
import spindrift.presets.water.Ramps;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Texture;
import spindrift.preview.gl.Upload;

/** The three ramps as two rows of texels: tint with opacity, and the foam maps' weights. */
final class RampTexture implements GlObject {
    private static final int TEXELS = 256;

    private final Texture texture = new Texture(Texture.Format.BYTES, Texture.Use.TABLE, TEXELS, 2);
    private final Upload<Ramps> upload = new Upload<>(ramps -> texture.upload(row -> row == 0
            ? row(ramps.get(Ramps.TINT).sampler(), ramps.get(Ramps.OPACITY).sampler())
            : row(ramps.get(Ramps.FOAM).sampler(), position -> new double[] {1})));

    void applyTo(Program program, Ramps ramps) {
        upload.require(ramps);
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
