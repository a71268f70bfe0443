package spindrift.renderer.land;

import java.util.List;
import spindrift.presets.coast.Coast;
import spindrift.simulation.coast.LoadedCoast;
import spindrift.simulation.coast.ShoreMaps;
import spindrift.simulation.math.FloatGrid;

/**
 * What is needed to draw a coast, beyond what the simulation has of it.
 *
 * @param foam the density of coastal foam, laid out like the shore maps
 */
public record LandAssets(LoadedCoast coast, TerrainSlopeMap slopeMap, FloatGrid foam, List<PlantInstance> trees) {
    public Coast settings() {
        return coast.settings();
    }

    public ShoreMaps shore() {
        return coast.shore();
    }
}
