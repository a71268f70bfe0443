package spindrift.renderer.water;

import spindrift.simulation.math.ShaderMath;

/** How much water the foam hides, as in {@code water/shading/foam.glsl}. */
public final class FoamCover {
    /** Seen from close by, foam with this weight or less does not show. */
    public static final double MIN_VISIBLE_WEIGHT = 0.1;

    private static final double SOLID_WEIGHT = 0.8;

    private FoamCover() {}

    /** Weighs the values of the three foam maps by the foam ramp's colour at the foam's density. */
    public static double weight(double[] rampColor, double[] maps) {
        return rampColor[0] * maps[0] + rampColor[1] * maps[1] + rampColor[2] * maps[2];
    }

    /** Returns the weight where all three maps are white. */
    public static double maxWeight(double[] rampColor) {
        return weight(rampColor, new double[] {1, 1, 1});
    }

    /** Returns the fraction of the water that foam hides, 0 to 1, seen from close by. */
    public static double closeUp(double weight) {
        return ShaderMath.smoothstep(MIN_VISIBLE_WEIGHT, SOLID_WEIGHT, weight);
    }
}
