package spindrift.preview.sea;

/** What lies under the waves. */
public interface SeaBed {
    /** An ocean with no bottom and no shore. */
    SeaBed NONE = new SeaBed() {
        @Override
        public double feltDepth(double x, double z) {
            return Double.POSITIVE_INFINITY;
        }

        @Override
        public boolean isDry(double x, double z) {
            return false;
        }
    };

    /** The depth that limits the waves' height, m. It falls smoothly to 0 at the shore. */
    double feltDepth(double x, double z);

    boolean isDry(double x, double z);
}
