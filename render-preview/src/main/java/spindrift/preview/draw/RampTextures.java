package spindrift.preview.draw;

import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;
import spindrift.presets.Ramps;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Texture;

/** The three ramps as two rows of texels: tint with opacity, and the foam maps' weights. */
final class RampTextures implements GlObject {
    private static final int TEXELS = 256;

    private final Owner owner = new Owner();
    private final Texture water = owner.own(new Texture(Texture.Format.BYTES, Texture.Use.TABLE, TEXELS, 1));
    private final Texture foam = owner.own(new Texture(Texture.Format.BYTES, Texture.Use.TABLE, TEXELS, 1));
    private @Nullable Ramps uploaded;

    void applyTo(Program program, Ramps ramps) {
        if (!ramps.equals(uploaded)) {
            uploaded = ramps;
            water.upload(row(
                    ramps.get(Ramps.TINT).sampler(), ramps.get(Ramps.OPACITY).sampler()));
            foam.upload(row(ramps.get(Ramps.FOAM).sampler(), position -> new double[] {1}));
        }
        program.set("waterRamp", water);
        program.set("foamRamp", foam);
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
        owner.close();
    }
}
