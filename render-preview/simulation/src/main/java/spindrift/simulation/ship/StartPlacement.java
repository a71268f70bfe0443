package spindrift.simulation.ship;

import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Pair;
import spindrift.presets.ship.Ship;
import spindrift.simulation.sea.SeaBed;
import spindrift.simulation.ship.hull.HullDimensions;

/** A ship at its starting position in the preset, in a calm. */
public record StartPlacement(Ship ship, Hydrostatics hydrostatics) {
    private static final double SEARCH_RADIUS = 20_000;
    private static final double SEARCH_STEP = 20;
    private static final double UNDER_KEEL = 8;

    public static StartPlacement of(Ship ship, HullDimensions dimensions) {
        return new StartPlacement(ship, Hydrostatics.of(dimensions, ship.get(Ship.BUOYANCY)));
    }

    /** Returns the draught with its load, m. */
    public double draught() {
        return hydrostatics.dimensions().draught() + (hydrostatics.canFloat() ? hydrostatics.sinkage() : 0);
    }

    /** Returns the minimum depth of the calm water along the keel, m. It is negative on land. */
    public double depth(SeaBed bed) {
        return GroundContact.keel(hydrostatics.dimensions()).stream()
                .map(this::toWorld)
                .mapToDouble(point -> -bed.groundHeight(point.x, point.z))
                .min()
                .orElseThrow();
    }

    /** Returns the nearest position with enough water under the keel for a storm's troughs, and clear of other ships. */
    public Optional<Pair> nearestDeepWater(SeaBed bed, List<Pair> taken) {
        Pair from = ship.get(Ship.POSITION);
        for (double distance = 0; distance < SEARCH_RADIUS; distance += SEARCH_STEP) {
            for (int bearing = 0; bearing < 360; bearing += 10) {
                Pair position = new Pair(
                        Math.round(from.first() + distance * Math.sin(Math.toRadians(bearing))),
                        Math.round(from.second() + distance * Math.cos(Math.toRadians(bearing))));
                if (-bed.groundHeight(position.first(), position.second()) > draught() + UNDER_KEEL
                        && taken.stream()
                                .allMatch(other ->
                                        Math.hypot(other.first() - position.first(), other.second() - position.second())
                                                > 2 * hydrostatics.dimensions().length())) {
                    return Optional.of(position);
                }
            }
        }
        return Optional.empty();
    }

    /** Returns how far two hulls overlap, m. It is negative if they are clear. */
    public double overlap(StartPlacement other) {
        return ShipCollisions.overlap(
                hydrostatics.dimensions(),
                this::toWorld,
                other.hydrostatics.dimensions(),
                other::toWorld,
                new Vector3d(),
                new Vector3d());
    }

    private Vector3d toWorld(Vector3dc local) {
        Pair position = ship.get(Ship.POSITION);
        return local.rotateY(-Math.toRadians(ship.get(Ship.HEADING)), new Vector3d())
                .add(position.first(), 0, position.second());
    }
}
