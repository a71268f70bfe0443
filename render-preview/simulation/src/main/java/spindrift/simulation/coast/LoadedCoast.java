package spindrift.simulation.coast;

import java.util.Optional;
import spindrift.presets.coast.Coast;
import spindrift.simulation.sea.surf.SurfMaps;

/**
 * A preset's coast, with its heightmap read and its shore maps computed.
 *
 * @param shorePoint the point of the waterline nearest to the origin; empty if there is no waterline
 */
public record LoadedCoast(Coast settings, CoastBed bed, Optional<ShorePoint> shorePoint) {
    public ShoreMaps shore() {
        return bed.shore();
    }

    /** Returns whether it stands in for one that is still being computed. */
    public boolean isCoarse() {
        return bed.surf().get(0).samples() < SurfMaps.SAMPLES;
    }
}
