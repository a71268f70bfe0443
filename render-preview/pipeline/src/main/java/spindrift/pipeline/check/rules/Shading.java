package spindrift.pipeline.check.rules;

import java.util.Arrays;
import spindrift.presets.Preset;
import spindrift.presets.coast.Shallows;
import spindrift.presets.color.Rgb;
import spindrift.presets.ramp.Ramp;
import spindrift.presets.water.Ramps;
import spindrift.simulation.math.ShaderMath;

/** What the shaders make of the ramps. */
final class Shading {
    /** The weight at which foam begins to show, as in {@code foam.glsl}. */
    static final double FAINTEST_FOAM = 0.1;

    /** The depth over which water runs out on the sand, m, as in {@code shallows.glsl}. */
    static final double WET_DEPTH = 0.04;

    private Shading() {}

    static double foamWeight(Ramp<Rgb> ramp, double density) {
        return Arrays.stream(ramp.sampler().apply(density)).sum();
    }

    /** The part of the bed that the water hides, as in {@code shallows.glsl} and {@code subsurface.glsl}. */
    static double hidden(Preset preset, Shallows shallows, double depth, double offshore) {
        double deep = 1 - Math.pow(1 - Math.min(1, depth / shallows.get(Shallows.DEPTH)), 1.5);
        double far = Math.min(1, (offshore + 0.01) / (shallows.get(Shallows.DISTANCE) + 0.01));
        double clear = 1 - preset.get(Preset.RAMPS).get(Ramps.OPACITY).at(deep * ShaderMath.mix(0.6, 1, far));
        return 1 - clear * clear;
    }
}
