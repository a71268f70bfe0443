package spindrift.simulation.sea;

import java.util.List;

/**
 * The sea surface at one moment.
 *
 * @param cascades longest waves first
 * @param whitecapCover the fraction of the sea under foam
 */
public record SeaSnapshot(SeaState state, WeatherZones zones, List<CascadeSnapshot> cascades, double whitecapCover) {}
