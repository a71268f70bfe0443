package spindrift.renderer.water;

import java.util.List;
import spindrift.presets.water.RampTexels;
import spindrift.presets.water.Ramps;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.Texture;
import spindrift.renderer.gl.UploadOnChange;

/** The ramps on the GPU, laid out by {@link RampTexels}. */
final class RampTexture implements GlObject {
    private final Texture texture = new Texture(Texture.Format.RGBA8, Texture.Sampling.CLAMP, 1, 1);
    private final UploadOnChange<List<Ramps>> upload = new UploadOnChange<>(looks -> {
        texture.resize(RampTexels.ATLAS_COLUMNS, RampTexels.ROWS_PER_LOOK * looks.size());
        texture.upload(RampTexels.atlas(looks));
    });

    void applyTo(ShaderProgram program, List<Ramps> looks) {
        upload.set(looks);
        program.set("ramps", texture);
    }

    @Override
    public void close() {
        texture.close();
    }
}
