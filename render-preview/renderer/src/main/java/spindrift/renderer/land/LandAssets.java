package spindrift.renderer.land;

import java.util.List;
import spindrift.presets.coast.Coast;
import spindrift.simulation.coast.LoadedCoast;
import spindrift.simulation.coast.ShoreMaps;

/** What is needed to draw a coast, beyond what the simulation has of it. */
public record LandAssets(
        LoadedCoast coast, TerrainSlopeMap slopeMap, KeyedCoastalFoam foam, List<PlantInstance> trees) {
    public Coast settings() {
        return coast.settings();
    }

    public ShoreMaps shore() {
        return coast.shore();
    }
}
