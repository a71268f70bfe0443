package spindrift.simulation.ship;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Pair;
import spindrift.presets.ship.Ship;
import spindrift.simulation.sea.SeaBed;
import spindrift.simulation.ship.hull.HullDimensions;

/** A ship at its starting position in the preset, in a calm. */
public record StartPlacement(Ship ship, Hydrostatics hydrostatics) {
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
