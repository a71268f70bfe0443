package spindrift.simulation.sea;

/** What lies under the waves. */
public interface SeaBed {
    /** An ocean with no bottom and no shore. */
    SeaBed NONE = new SeaBed() {
        @Override
        public double effectiveDepth(double x, double z) {
            return Double.POSITIVE_INFINITY;
        }

        @Override
        public double groundHeight(double x, double z) {
            return Double.NEGATIVE_INFINITY;
        }
    };

    /** The depth that limits the waves' height, m. It falls smoothly to 0 at the shore. */
    double effectiveDepth(double x, double z);

    /** Over sea level, m. */
    double groundHeight(double x, double z);

    default boolean isDry(double x, double z) {
        return groundHeight(x, z) > 0;
    }
}
