package spindrift.renderer.water;

import java.util.Optional;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.Shallows;
import spindrift.presets.coast.Surf;
import spindrift.presets.form.Range;
import spindrift.presets.sky.WeatherKey;
import spindrift.presets.track.TrackInterpolation;
import spindrift.presets.water.FoamMaps;
import spindrift.presets.water.Water;
import spindrift.renderer.gl.Uniforms;
import spindrift.simulation.math.ShaderMath;

/**
 * The numbers that only the water's shader reads.
 *
 * @param coast that of the land which has been loaded; it may be of an earlier edit than the preset
 * @param foamTexels the width of the foam maps
 */
public record WaterUniforms(Preset preset, WeatherKey weather, Optional<Coast> coast, int foamTexels) {
    /** Foam starts to form streaks just under force 7, and the effect is strongest in a strong gale. */
    private static final Range STREAKING_FORCES = new Range(6, 9);

    private static final double MAX_STREAK_FRACTION = 0.7;

    public void applyTo(Uniforms program) {
        double force = preset.get(Preset.FORCE);
        Water water = preset.get(Preset.WATER);
        double foamSize = water.get(Water.FOAM_MAPS).get(FoamMaps.SIZE);
        program.set("foamMapSize", foamSize);
        program.set("foamLogTexelsPerMetre", Math.log(foamTexels / foamSize) / Math.log(2));
        program.set(
                "streakFraction",
                Math.min(
                        1,
                        water.get(Water.STREAKS)
                                * MAX_STREAK_FRACTION
                                * ShaderMath.saturate(STREAKING_FORCES.inverseLerp(force))));
        program.set("foamRelief", water.get(Water.FOAM_RELIEF));
        program.set("bubbleStrength", water.get(Water.BUBBLES));
        program.set("sparkle", water.get(Water.SPARKLE));
        program.set("rain", weather.get(WeatherKey.RAIN));
        coast.ifPresentOrElse(
                land -> applyCoast(program, land.withTracksSampled(new TrackInterpolation(force))),
                () -> program.allowUnset("deepDepth", "deepDistance", "lodDistance", "surfAmount"));
    }

    private static void applyCoast(Uniforms program, Coast coast) {
        Shallows shallows = coast.get(Coast.SHALLOWS);
        program.set("deepDepth", shallows.get(Shallows.DEPTH));
        program.set("deepDistance", shallows.get(Shallows.DISTANCE));
        program.set("lodDistance", shallows.get(Shallows.LOD_DISTANCE));
        program.set("surfAmount", coast.get(Coast.SURF).get(Surf.AMOUNT));
    }
}
