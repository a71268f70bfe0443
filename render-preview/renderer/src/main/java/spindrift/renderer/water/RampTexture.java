package spindrift.renderer.water;

import java.util.List;
import spindrift.presets.water.RampTexels;
import spindrift.presets.water.Ramps;
import spindrift.presets.wind.Wind;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.Texture;
import spindrift.renderer.gl.UploadOnChange;

/** The ramps of each look as two rows of texels: tint with opacity, and the foam maps' weights. */
final class RampTexture implements GlObject {
    private static final int TEXELS = 256;

    private static final int ROWS_PER_LOOK = 2;

    private final Texture texture =
            new Texture(Texture.Format.RGBA8, Texture.Sampling.CLAMP, TEXELS, ROWS_PER_LOOK * (1 + Wind.MAX_ZONES));
    private final UploadOnChange<List<Ramps>> upload = new UploadOnChange<>(this::uploadRows);

    void applyTo(ShaderProgram program, List<Ramps> ramps) {
        upload.set(ramps);
        program.set("ramps", texture);
    }

    private void uploadRows(List<Ramps> looks) {
        float[] unused = new float[TEXELS * 4];
        texture.upload(row ->
                row < ROWS_PER_LOOK * looks.size() ? row(looks.get(row / ROWS_PER_LOOK), row % ROWS_PER_LOOK) : unused);
    }

    private static float[] row(Ramps ramps, int row) {
        return row == 0 ? RampTexels.tint(ramps, TEXELS) : RampTexels.foam(ramps, TEXELS);
    }

    @Override
    public void close() {
        texture.close();
    }
}
