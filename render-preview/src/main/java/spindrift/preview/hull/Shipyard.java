package spindrift.preview.hull;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.joml.Matrix4d;
import spindrift.presets.form.Span;
import spindrift.presets.ship.Hull;
import spindrift.presets.ship.Sails;
import spindrift.presets.ship.Ship;
import spindrift.presets.ship.ShipModel;

/** Builds ships, and keeps the latest so that an edit does not fit a model twice. For use by one thread. */
public final class Shipyard {
    /** In metres. Any less, and the fixed step could not follow a hull's bobbing. */
    static final Span LENGTHS = new Span(2, 500);

    private static final int MOST_KEPT = 512;
    private static final Map<Hull, Build> BUILT_IN = new ConcurrentHashMap<>();

    private final Map<Order, Build> kept = new HashMap<>();

    private record Order(Hull hull, double length, ShipModel settings, Optional<Mesh> model) {}

    /** A ship whose file is not among the models gets its built-in hull. */
    public Build build(Ship ship, Map<String, Mesh> models) {
        ShipModel settings = ship.get(Ship.MODEL);
        Optional<Mesh> model = Optional.ofNullable(models.get(settings.get(ShipModel.FILE)));
        kept.keySet()
                .removeIf(old -> kept.size() > MOST_KEPT
                        || old.model.filter(mesh -> !models.containsValue(mesh)).isPresent());
        return kept.computeIfAbsent(
                new Order(ship.get(Ship.HULL), ship.get(Ship.LENGTH), settings, model), Shipyard::build);
    }

    private static Build build(Order order) {
        Build builtIn = BUILT_IN.computeIfAbsent(order.hull, Shipyard::builtIn);
        double usual = builtIn.design().length();
        return order.model
                .map(mesh -> Survey.fit(
                        mesh, order.settings, own -> length(order.length, LENGTHS.contains(own) ? own : usual)))
                .orElseGet(() -> builtIn.scaled(length(order.length, usual) / usual));
    }

    private static double length(double wanted, double otherwise) {
        return wanted > 0 ? LENGTHS.clamp(wanted) : otherwise;
    }

    private static Build builtIn(Hull hull) {
        Lines lines = new Lines(hull);
        Map<Sails, Mesh> meshes = new ConcurrentHashMap<>();
        Function<Sails, Mesh> looks = wanted -> meshes.computeIfAbsent(
                wanted,
                sails -> Model.trimmable((model, trim) -> {
                    new Hullwork(model, lines).build();
                    new Rig(model, lines, sails, trim).build();
                }));
        Mesh lid = Model.of(model -> model.sheet(Finish.DECK, 1, 20, (u, v) -> lines.planking(v, 0.97, 2 * u - 1)));
        return new Build(lines.design(), looks, lid, new Matrix4d(), lines.guns());
    }
}
