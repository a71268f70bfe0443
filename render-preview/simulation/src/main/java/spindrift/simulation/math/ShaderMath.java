package spindrift.simulation.math;

/** GLSL's interpolation functions, for use on the CPU. */
public final class ShaderMath {
    private ShaderMath() {}

    /** Eases from 0 at {@code from} to 1 at {@code to}, which may be the lower of the two. */
    public static double smoothstep(double from, double to, double value) {
        double fraction = saturate((value - from) / (to - from));
        return fraction * fraction * (3 - 2 * fraction);
    }

    public static double mix(double from, double to, double fraction) {
        return from + (to - from) * fraction;
    }

    /** Clamps a value from 0 to 1. */
    public static double saturate(double value) {
        return Math.max(0, Math.min(1, value));
    }
}
