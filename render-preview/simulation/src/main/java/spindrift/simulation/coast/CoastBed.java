package spindrift.simulation.coast;

import java.util.List;
import java.util.Optional;
import spindrift.simulation.sea.SeaBed;
import spindrift.simulation.sea.surf.SurfMaps;
import spindrift.simulation.sea.surf.SurfState;

/** The ground of a coast, with what it does to the waves. */
public record CoastBed(ShoreMaps shore, List<SurfMaps> surf) implements SeaBed {
    /** Computes the surf's maps for waves from each of some bearings, in degrees. */
    public static CoastBed of(ShoreMaps shore, List<Double> bearings, int samples) {
        return new CoastBed(
                shore,
                bearings.stream()
                        .map(bearing -> new SurfMaps(
                                shore::effectiveDepth,
                                shore::distance,
                                shore.terrain().size(),
                                bearing,
                                samples))
                        .toList());
    }

    @Override
    public double effectiveDepth(double x, double z) {
        return shore.effectiveDepth(x, z);
    }

    @Override
    public double groundHeight(double x, double z) {
        return shore.groundHeight(x, z);
    }

    @Override
    public Optional<SurfMaps> surfMaps(SurfState state) {
        return Optional.of(state.source().choose(surf));
    }
}
