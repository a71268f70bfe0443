package spindrift.simulation.ship.hull;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import spindrift.presets.form.Range;
import spindrift.presets.ship.Hull;
import spindrift.presets.ship.Ship;
import spindrift.presets.ship.ShipModel;
import spindrift.simulation.io.model.Mesh;

/**
 * Finds each ship's {@link HullShape}, and caches it so that an edit does not fit a model twice. For use by one thread.
 */
public final class HullShapeCache {
    /** The lengths that a hull may have, m. The fixed step could not follow the heave of a shorter one. */
    static final Range LENGTHS = new Range(2, 500);

    private static final int MAX_CACHED = 512;

    private final Map<Key, HullShape> cache = new HashMap<>();

    private record Key(Hull hull, double length, ShipModel settings, Optional<Mesh> model) {}

    /** A ship whose file is not among the models gets its built-in hull. */
    public HullShape shapeOf(Ship ship, Map<String, Mesh> models) {
        ShipModel settings = ship.get(Ship.MODEL);
        Optional<Mesh> model = Optional.ofNullable(models.get(settings.get(ShipModel.FILE)));
        cache.keySet()
                .removeIf(old -> cache.size() > MAX_CACHED
                        || old.model.filter(mesh -> !models.containsValue(mesh)).isPresent());
        return cache.computeIfAbsent(
                new Key(ship.get(Ship.HULL), ship.get(Ship.LENGTH), settings, model), HullShapeCache::shapeOf);
    }

    private static HullShape shapeOf(Key key) {
        HullShape builtIn = HullShape.of(key.hull);
        double defaultLength = builtIn.dimensions().length();
        return key.model
                .map(mesh -> HullFitter.fit(
                        builtIn,
                        mesh,
                        key.settings,
                        own -> length(key.length, LENGTHS.contains(own) ? own : defaultLength)))
                .orElseGet(() -> builtIn.scaled(length(key.length, defaultLength) / defaultLength));
    }

    private static double length(double wanted, double otherwise) {
        return wanted > 0 ? LENGTHS.clamp(wanted) : otherwise;
    }
}
