package spindrift.simulation.ship;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One of the forces on a ship, kept so that the physics overlay can draw it. */
final class AppliedForce {
    /** In the world's frame. */
    final Vector3d newtons = new Vector3d();

    private final ForceKind kind;
    private final Vector3dc point;

    AppliedForce(ForceKind kind, Vector3dc point) {
        this.kind = kind;
        this.point = point;
    }

    /** Returns where it acts, in the ship's frame. */
    Vector3dc point() {
        return point;
    }

    ShipSnapshot.Force snapshot() {
        return new ShipSnapshot.Force(kind, point, new Vector3d(newtons));
    }
}
