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
        return world.sea().cascadeInSlot(slot);
    }

    private void applySlot(ShaderProgram program, int slot, WorldSnapshot world) {
        CascadeSnapshot cascade = cascadeInSlot(slot, world);
        CascadeBand band = cascade.band();
        boolean isOwnSlot = slot == band.index();
        // As a game would, the finest slot shrinks a bake's last set to the ripples that it is too coarse for.
        double shrinkFactor = isOwnSlot ? 1 : band.longestWave() / band.shortestWave();
        double present = !cascade.flat() && (isOwnSlot || slot == CascadeBand.COUNT - 1) ? 1 : 0;

        double tileSize = band.tileSize() / shrinkFactor;
        String element = "cascades[" + slot + "].";
        program.set(element + "tilesPerMetre", 1 / tileSize);
        program.set(element + "texelsPerTile", band.size());
        program.set(element + "logTexelSize", Math.log(tileSize / band.size()) / Math.log(2));
        program.set(element + "logShortestWave", Math.log(band.shortestWave() / shrinkFactor) / Math.log(2));
        program.set(element + "slopeRange", present * cascade.slopeRange());
        program.set(element + "slopeVariance", present * cascade.slopeVariance());
        program.set(element + "present", present);
        program.set(element + "inverseFullDepth", cascade.flat() ? 1 : shrinkFactor / cascade.fullDepth());
        program.set(element + "foamFraction", isOwnSlot ? cascade.foamVisibleFraction() : 0);
    }

    /** Sets the uniforms of {@code cascades.glsl} and of the files that read the cascades. */
    public void applyTo(ShaderProgram program, WorldSnapshot world) {
        if (!program.includes("water/cascades.glsl")) {
            return;
        }
        for (int slot = 0; slot < CascadeBand.COUNT; slot++) {
            applySlot(program, slot, world);
        }
        SeaState state = world.sea().state();
        program.set("waveHeight", state.height());
        program.set("choppiness", state.choppiness());
        program.set(
                "waveDirection",
                state.waveDirection().x(),
                state.waveDirection().y());
        if (program.includes("water/displacement.glsl")) {
            for (int slot = 0; slot < CascadeBand.COUNT; slot++) {
                program.set("displacementMaps[" + slot + "]", displacements.get(slot));
            }
            baked.applyTo(program);
        }
        if (program.includes("water/waves.glsl")) {
            program.set("surfaceMaps", surfaces);
            program.set("rippleVariance", rippleVariance(world));
        }
        if (program.includes("water/surf.glsl")) {
            program.set("surfWeights", surfWeights(world.sea().cascades()));
        }
    }

    /** The wind raises ripples finer than any cascade: about a sixth of the slope variance of a real sea. */
    private static double rippleVariance(WorldSnapshot world) {
        SeaState state = world.sea().state();
        double wind = Beaufort.slopeVariance(world.preset().get(Preset.FORCE)) - Beaufort.slopeVariance(0);
        return wind / 6 * Math.min(1, state.windSea().ripples()) * Math.min(1, 10 * state.height());
    }

    private static Vector3d surfWeights(List<CascadeSnapshot> cascades) {
        Vector3d weights = new Vector3d();
        for (int i = 0; i < Math.min(3, cascades.size()); i++) {
            weights.setComponent(i, cascades.get(i).heightVariance());
        }
        return weights.div(weights.length() + 1e-12);
    }

    @Override
    public void close() {
        resources.close();
    }
}
