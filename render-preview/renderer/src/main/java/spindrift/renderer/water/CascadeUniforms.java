package spindrift.renderer.water;

import java.util.List;
import org.joml.Vector3d;
import spindrift.presets.Beaufort;
import spindrift.renderer.gl.Uniforms;
import spindrift.simulation.sea.CascadeBand;
import spindrift.simulation.sea.CascadeSnapshot;
import spindrift.simulation.sea.SeaSnapshot;
import spindrift.simulation.sea.SeaState;

/** The numbers that shaders need to read the cascades' textures. */
public record CascadeUniforms(SeaSnapshot sea, double force) {
    /** Sets the numbers of {@code cascades.glsl}, and of the files that read the cascades. */
    public void applyTo(Uniforms program) {
        for (int slot = 0; slot < CascadeBand.COUNT; slot++) {
            applySlot(program, slot);
        }
        SeaState state = sea.state();
        program.set("waveHeight", state.height());
        program.set("choppiness", state.choppiness());
        program.set(
                "waveDirection",
                state.waveDirection().x(),
                state.waveDirection().y());
        if (program.includes("water/waves.glsl")) {
            program.set("rippleVariance", rippleVariance());
        }
        if (program.includes("water/foam.glsl")) {
            program.set("meanFoamDensity", sea.whitecapCover());
        }
        if (program.includes("water/surf.glsl")) {
            program.set("surfWeights", surfWeights(sea.cascades()));
        }
    }

    private void applySlot(Uniforms program, int slot) {
        CascadeSnapshot cascade = sea.cascadeInSlot(slot);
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

    /** The wind raises ripples finer than any cascade: about a sixth of the slope variance of a real sea. */
    private double rippleVariance() {
        SeaState state = sea.state();
        double wind = Beaufort.slopeVariance(force) - Beaufort.slopeVariance(0);
        return wind / 6 * Math.min(1, state.windSea().ripples()) * Math.min(1, 10 * state.height());
    }

    private static Vector3d surfWeights(List<CascadeSnapshot> cascades) {
        Vector3d weights = new Vector3d();
        for (int i = 0; i < Math.min(3, cascades.size()); i++) {
            weights.setComponent(i, cascades.get(i).heightVariance());
        }
        return weights.div(weights.length() + 1e-12);
    }
}
