package spindrift.renderer.water;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import spindrift.presets.Beaufort;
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
import spindrift.simulation.sea.SeaState;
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
            CascadeSnapshot cascade = cascadeInSlot(slot, world);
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

    /** A bake has fewer sets than there are slots, and its last fills the rest. */
    private static CascadeSnapshot cascadeInSlot(int slot, WorldSnapshot world) {
        List<CascadeSnapshot> cascades = world.sea().cascades();
        return cascades.get(Math.min(slot, cascades.size() - 1));
    }

    private void applySlot(ShaderProgram program, int slot, WorldSnapshot world) {
        CascadeSnapshot cascade = cascadeInSlot(slot, world);
        CascadeBand band = cascade.band();
        boolean own = slot == band.index();
        // As a game would, the finest slot shrinks a bake's last set to the ripples that it is too coarse for.
        double shrink = own ? 1 : band.longestWave() / band.shortestWave();
        double present = !cascade.flat() && (own || slot == CascadeBand.COUNT - 1) ? 1 : 0;

        double metres = band.tileSize() / shrink;
        double texelLevel = Math.log(metres / band.size()) / Math.log(2);
        double shortestLevel = Math.log(band.shortestWave() / shrink) / Math.log(2);
        String index = "[" + slot + "]";
        program.set("displacementMaps" + index, displacements.get(slot));
        program.set("bands" + index, 1 / metres, band.size(), texelLevel, shortestLevel);
        program.set("foamShares" + index, own ? cascade.foamVisibleFraction() : 0);
        program.set(
                "strengths" + index,
                present * cascade.slopeRange(),
                present * cascade.slopeVariance(),
                present,
                cascade.flat() ? 1 : shrink / cascade.fullDepth());
    }

    /** Sets the uniforms of {@code cascades.glsl} and of the shaders that read the cascades. */
    public void applyTo(ShaderProgram program, WorldSnapshot world) {
        for (int slot = 0; slot < CascadeBand.COUNT; slot++) {
            applySlot(program, slot, world);
        }
        baked.applyTo(program);
        SeaState state = world.sea().state();

        program.set("waveHeight", state.height());
        program.set("choppiness", state.choppiness());
        program.set("surfaceMaps", surfaces);
        program.set("downsea", state.waveDirection().x(), state.waveDirection().y());
        program.set("surfShares", surfShares(world.sea().cascades()));
        // The wind raises ripples finer than any cascade: about a sixth of the slope variance of a real sea.
        double wind = Beaufort.slopeVariance(world.preset().get(Preset.FORCE)) - Beaufort.slopeVariance(0);
        program.set("finestVariance", wind / 6 * Math.min(1, state.ripples()) * Math.min(1, 10 * state.height()));
    }

    private static Vector3d surfShares(List<CascadeSnapshot> cascades) {
        Vector3d shares = new Vector3d();
        for (int i = 0; i < Math.min(3, cascades.size()); i++) {
            shares.setComponent(i, cascades.get(i).heightVariance());
        }
        return shares.div(shares.length() + 1e-12);
    }

    @Override
    public void close() {
        resources.close();
    }
}
