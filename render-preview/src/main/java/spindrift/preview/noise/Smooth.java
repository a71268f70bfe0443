package spindrift.preview.noise;

/** GLSL's blends, for patterns that are made on the CPU. */
public final class Smooth {
    private Smooth() {}

    /** Eases from 0 at one value to 1 at another, which may be the lower. */
    public static double step(double from, double to, double value) {
        double part = saturate((value - from) / (to - from));
        return part * part * (3 - 2 * part);
    }

    public static double mix(double from, double to, double part) {
        return from + (to - from) * part;
    }

    /** Held from 0 to 1. */
    public static double saturate(double value) {
        return Math.max(0, Math.min(1, value));
    }
}
