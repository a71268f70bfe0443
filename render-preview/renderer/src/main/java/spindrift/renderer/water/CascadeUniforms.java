package spindrift.renderer.water;

import spindrift.presets.Beaufort;
import spindrift.renderer.gl.Uniforms;
import spindrift.simulation.sea.CascadeBand;
import spindrift.simulation.sea.CascadeSnapshot;
import spindrift.simulation.sea.SeaSnapshot;
import spindrift.simulation.sea.SeaState;

/** The numbers that shaders need to read the cascades' textures. */
public record CascadeUniforms(SeaSnapshot sea, double force) {
    /** The crests that are breaking cover this share of what all foam covers, up to the next constant. */
    private static final double BREAKING_SHARE = 1.0;

    private static final double MAX_BREAKING_FRACTION = 0.085;
    private static final double NEVER_BREAKING = 20;

    /** Sets the numbers of {@code cascades.glsl}, and of the files that read the cascades. */
    public void applyTo(Uniforms program) {
        for (int slot = 0; slot < CascadeBand.COUNT; slot++) {
            applySlot(program, slot);
        }
        SeaState state = sea.state();
        program.set("waveHeight", state.height());
        program.set("crestLean", state.crests().lean());
        program.set(
                "waveDirection",
                state.waveDirection().x(),
                state.waveDirection().y());
        if (program.includes("water/waves.glsl")) {
            program.set("rippleVariance", rippleVariance());
            program.set("breakingRidge", breakingRidge());
        }
        if (program.includes("water/foam.glsl")) {
            program.set("meanFoamDensity", sea.whitecapCover());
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
        program.set(element + "choppiness", cascade.choppiness());
        program.set(element + "inverseFullDepth", cascade.flat() ? 1 : shrinkFactor / cascade.fullDepth());
        program.set(element + "longWaveShare", isOwnSlot ? cascade.longWaveShare() : 0);
        program.set(element + "foamFraction", isOwnSlot ? cascade.foamVisibleFraction() : 0);
    }

    /** The wind raises ripples finer than any cascade: about a sixth of the slope variance of a real sea. */
    private double rippleVariance() {
        SeaState state = sea.state();
        double wind = Beaufort.slopeVariance(force) - Beaufort.slopeVariance(0);
        return wind / 6 * Math.min(1, state.windSea().ripples()) * Math.min(1, 10 * state.height());
    }

    /** Returns how many standard deviations a crest's compression must pass for its share of the whitecaps to break. */
    private double breakingRidge() {
        double fraction =
                MAX_BREAKING_FRACTION * Math.tanh(BREAKING_SHARE * sea.whitecapCover() / MAX_BREAKING_FRACTION);
        // Tukey's lambda distribution stands in for the normal one's quantile.
        return fraction < 1e-6 ? NEVER_BREAKING : 4.91 * (Math.pow(1 - fraction, 0.14) - Math.pow(fraction, 0.14));
    }
}
