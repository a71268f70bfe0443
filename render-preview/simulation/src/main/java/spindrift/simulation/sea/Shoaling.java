package spindrift.simulation.sea;

/** How waves die down in shallow water, as in {@code shore.glsl}. */
public final class Shoaling {
    /** Keeps the fourth power finite. */
    private static final double MAX_RELATIVE_DEPTH = 100;

    private Shoaling() {}

    /**
     * Returns the factor on the waves' height, 0 to 1. In the shallows it is proportional to the depth.
     *
     * @param fullDepth the depth below which the waves die down, m
     */
    public static double factor(double depth, double fullDepth) {
        double relativeDepth = depth / fullDepth;
        if (relativeDepth > MAX_RELATIVE_DEPTH) {
            return 1;
        }
        return relativeDepth / Math.sqrt(Math.sqrt(1 + relativeDepth * relativeDepth * relativeDepth * relativeDepth));
    }
}
