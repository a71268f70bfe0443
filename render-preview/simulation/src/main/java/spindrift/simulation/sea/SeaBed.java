package spindrift.simulation.sea;

import java.util.Optional;
import spindrift.simulation.sea.surf.SurfMaps;
import spindrift.simulation.sea.surf.SurfState;

/** The ground under the waves. */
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

    /** Returns the depth that limits the waves' height, m. It falls smoothly to 0 at the shore. */
    double effectiveDepth(double x, double z);

    /** Returns the height of the ground above sea level, m. */
    double groundHeight(double x, double z);

    /** Returns what the coast does to some waves, if that has been computed. */
    default Optional<SurfMaps> surfMaps(SurfState state) {
        return Optional.empty();
    }

    default boolean isDry(double x, double z) {
        return groundHeight(x, z) > 0;
    }
}
