package spindrift.renderer.water;

import java.util.ArrayList;
import java.util.List;
import spindrift.presets.Preset;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.Texture;
import spindrift.renderer.gl.TextureArray;
import spindrift.simulation.sea.BakedFrames;
import spindrift.simulation.sea.CascadeBand;
import spindrift.simulation.sea.CascadeSnapshot;
import spindrift.simulation.sea.CascadeTexels;
import spindrift.simulation.world.WorldSnapshot;

/** The cascades on the GPU. */
public final class CascadeTextures implements GlObject {

    private final GlResources resources = new GlResources();
    private final List<Texture> displacements = new ArrayList<>();
    private final TextureArray surfaces = resources.add(new TextureArray(CascadeBand.COUNT));
    private final BakedCascadeTextures baked = resources.add(new BakedCascadeTextures());
    private List<CascadeTexels> uploaded = List.of();
    private int[] surfaceTexels = {};
    private float[] displacementTexels = {};

    public CascadeTextures() {
        for (int i = 0; i < CascadeBand.COUNT; i++) {
            displacements.add(
                    resources.add(new Texture(Texture.Format.RGBA32F, Texture.Sampling.REPEAT_MIPMAPPED, 1, 1)));
        }
    }

    /** Uploads the world's surface, unless it is there already. */
    public void update(WorldSnapshot world) {
        List<CascadeTexels> texels =
                world.sea().cascades().stream().map(CascadeSnapshot::texels).toList();
        if (texels.equals(uploaded)) {
            return;
        }
        uploaded = texels;
        List<BakedFrames> bakedCascades = world.sea().state().bakedCascades();
        baked.update(bakedCascades, world.time());
        for (int slot = 0; slot < CascadeBand.COUNT; slot++) {
            CascadeSnapshot cascade = world.sea().cascadeInSlot(slot);
            int size = cascade.band().size();
            if (surfaceTexels.length != size * size) {
                surfaceTexels = new int[size * size];
                displacementTexels = new float[4 * size * size];
            }
            cascade.texels().copySurfaceTo(surfaceTexels);
            surfaces.upload(slot, size, surfaceTexels);
            // The last cascade is too fine to move the grid.
            if (bakedCascades.isEmpty() && slot < CascadeBand.COUNT - 1) {
                displacements.get(slot).resize(size, size);
                cascade.texels().copyDisplacementTo(displacementTexels);
                displacements.get(slot).upload(displacementTexels);
            }
        }
    }

    /** Sets the uniforms of {@code cascades.glsl} and of the files that read the cascades. */
    public void applyTo(ShaderProgram program, WorldSnapshot world) {
        if (!program.includes("water/cascades.glsl")) {
            return;
        }
        uniformsOf(world).applyTo(program);
        if (program.includes("water/displacement.glsl")) {
            for (int slot = 0; slot < CascadeBand.COUNT; slot++) {
                program.set("displacementMaps[" + slot + "]", displacements.get(slot));
            }
            baked.applyTo(program);
        }
        if (program.includes("water/waves.glsl")) {
            program.set("surfaceMaps", surfaces);
        }
    }

    private static CascadeUniforms uniformsOf(WorldSnapshot world) {
        return new CascadeUniforms(world.sea(), world.preset().get(Preset.FORCE));
    }

    @Override
    public void close() {
        resources.close();
    }
}
