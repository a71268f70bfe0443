package spindrift.renderer.surf;

import java.util.Optional;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.Texture;
import spindrift.renderer.gl.UploadOnChange;
import spindrift.simulation.sea.surf.SurfMaps;
import spindrift.simulation.world.WorldSnapshot;

/** The surf's maps on the GPU. */
public final class SurfTextures implements GlObject {
    private final Texture texture = new Texture(Texture.Format.RGBA32F, Texture.Sampling.CLAMP, 1, 1);
    private final UploadOnChange<Optional<SurfMaps>> upload = new UploadOnChange<>(this::upload);

    public void update(WorldSnapshot world) {
        upload.set(mapsOf(world));
    }

    private static Optional<SurfMaps> mapsOf(WorldSnapshot world) {
        return world.assets().bed().surfMaps(world.sea().state().surf());
    }

    /** Sets the uniforms of {@code surf-maps.glsl} and {@code breakers.glsl}. */
    public void applyTo(ShaderProgram program, WorldSnapshot world) {
        if (!program.includes("surf/surf-maps.glsl")) {
            return;
        }
        SurfUniforms uniforms = new SurfUniforms(world.sea().state().surf());
        program.set("surfMaps", texture);
        uniforms.applyTo(program);
        if (program.includes("surf/breakers.glsl")) {
            mapsOf(world)
                    .ifPresentOrElse(
                            maps -> uniforms.applyComponents(program, maps.bearing(), world.time()),
                            () -> program.allowUnset("surfComponents"));
        }
    }

    /** With no coast, one texel says that all the water is exposed. */
    private void upload(Optional<SurfMaps> maps) {
        texture.resize(
                maps.map(SurfMaps::samples).orElse(1), maps.map(SurfMaps::rows).orElse(1));
        texture.upload(maps.map(SurfMaps::texels).orElseGet(() -> new float[] {1, 0, 0, 0}));
    }

    @Override
    public void close() {
        texture.close();
    }
}
