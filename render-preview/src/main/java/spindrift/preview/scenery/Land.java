package spindrift.preview.scenery;

import java.util.List;
import java.util.Optional;
import spindrift.presets.coast.Coast;
import spindrift.preview.asset.Plane;
import spindrift.preview.coast.Landfall;
import spindrift.preview.coast.Relief;
import spindrift.preview.coast.Shore;
import spindrift.preview.plant.Stand;

/**
 * A coast, worked out.
 *
 * @param foam the density of coastal foam, laid out like the shore's maps
 * @param landfall where the shore camera stands, if there is any waterline
 */
public record Land(
        Coast coast, Relief relief, Shore shore, Plane foam, Optional<Landfall> landfall, List<Stand> trees) {}
