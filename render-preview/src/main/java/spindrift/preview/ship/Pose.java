package spindrift.preview.ship;

import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Where a body is and how it is turned. Mutable, so that a step allocates nothing. */
final class Pose {
    final Vector3d position = new Vector3d();
    final Quaterniond orientation = new Quaterniond();

    void set(Pose other) {
        position.set(other.position);
        orientation.set(other.orientation);
    }
}
