package spindrift.renderer.occlusion;

import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.Texture;
import spindrift.renderer.gl.UploadOnChange;
import spindrift.simulation.math.FloatGrid;

/** The sky occlusion probes on the GPU. */
public final class SkyOcclusionTexture implements GlObject {
    private final Texture atlas = new Texture(Texture.Format.R8, Texture.Sampling.CLAMP, 1, 1);
    private final UploadOnChange<SkyOcclusion> upload = new UploadOnChange<>(occlusion -> {
        FloatGrid probes = occlusion.atlas();
        atlas.resize(probes.columns(), probes.rows());
        atlas.upload(probes.values());
    });

    /** Sets the uniforms of {@code sky-occlusion.glsl}, if the program includes it. */
    public void applyTo(ShaderProgram program, SkyOcclusion occlusion) {
        if (program.includes("occlusion/sky-occlusion.glsl")) {
            upload.set(occlusion);
            program.set("skyProbes", atlas);
            occlusion.applyTo(program);
        }
    }

    @Override
    public void close() {
        atlas.close();
    }
}
