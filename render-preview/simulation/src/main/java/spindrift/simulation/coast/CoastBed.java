package spindrift.simulation.coast;

import java.util.Optional;
import spindrift.simulation.sea.SeaBed;
import spindrift.simulation.sea.surf.SurfMaps;

/** The ground of a coast, with what it does to the waves. */
public record CoastBed(ShoreMaps shore, SurfMaps surf) implements SeaBed {
    /** Computes the surf's maps for waves from a bearing, in degrees. */
    public static CoastBed of(ShoreMaps shore, double bearing, int samples) {
        return new CoastBed(shore, new SurfMaps(shore, shore::distance, shore.terrain().size(), bearing, samples));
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
    public Optional<SurfMaps> surfMaps() {
        return Optional.of(surf);
    }
}
