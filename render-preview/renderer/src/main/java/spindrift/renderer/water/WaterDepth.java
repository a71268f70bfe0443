package spindrift.renderer.water;

import spindrift.presets.coast.Shallows;
import spindrift.presets.water.Ramps;
import spindrift.simulation.math.ShaderMath;

/** What the depth of the water does to its look, as in {@code depth.glsl} and {@code body.glsl} in {@code water/shading}. */
public final class WaterDepth {
    /** The depth over which water fades into wet sand, m. */
    public static final double WET_DEPTH = 0.04;

    private static final double EASING_POWER = 1.5;
    private static final double MAX_AT_SHORE = 0.6;

    /** Lets the distance to deep water be 0. */
    private static final double DISTANCE_BIAS = 0.01;

    private WaterDepth() {}

    /** Returns the fraction of the bed that the water hides. The depth and the distance from the shore are in metres. */
    public static double bedOpacity(Ramps ramps, Shallows shallows, double depth, double shoreDistance) {
        double position = rampPosition(shallows, depth, shoreDistance);
        double transparency = 1 - ramps.get(Ramps.OPACITY).at(position);
        // Light crosses the water twice.
        return 1 - transparency * transparency;
    }

    /** Returns where to read the tint and opacity ramps, from 0 (shallow) to 1 (deep). */
    private static double rampPosition(Shallows shallows, double depth, double shoreDistance) {
        double relativeDepth = ShaderMath.saturate(depth / shallows.get(Shallows.DEPTH));
        double byDepth = 1 - Math.pow(1 - relativeDepth, EASING_POWER);
        double byDistance = ShaderMath.saturate(
                (shoreDistance + DISTANCE_BIAS) / (shallows.get(Shallows.DISTANCE) + DISTANCE_BIAS));
        return byDepth * ShaderMath.mix(MAX_AT_SHORE, 1, byDistance);
    }
}
