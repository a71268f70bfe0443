package spindrift.simulation.coast;

import java.util.Optional;
import spindrift.presets.coast.Coast;

/**
 * A preset's coast, with its heightmap read and its shore maps computed.
 *
 * @param shorePoint the point of the waterline nearest to the origin; empty if there is no waterline
 */
public record LoadedCoast(Coast settings, ShoreMaps shore, Optional<ShorePoint> shorePoint) {}
