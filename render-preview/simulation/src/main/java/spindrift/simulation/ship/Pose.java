package spindrift.simulation.ship;

import org.joml.Quaterniond;
import org.joml.Vector3d;

/** The position and orientation of a body. It is mutable, so that a step allocates nothing. Angles are in radians. */
final class Pose {
    final Vector3d position = new Vector3d();
    final Quaterniond orientation = new Quaterniond();

    void set(Pose other) {
        position.set(other.position);
        orientation.set(other.orientation);
    }

    /** Returns the heading, clockwise from −Z. */
    double heading() {
        Quaterniond q = orientation;
        return -Math.atan2(q.x * q.z + q.y * q.w, 0.5 - q.x * q.x - q.y * q.y);
    }

    /** Returns the pitch, positive with the bow up. */
    double pitch() {
        Quaterniond q = orientation;
        return org.joml.Math.safeAsin(2 * (q.w * q.x - q.y * q.z));
    }

    /** Returns the roll, positive with the starboard side down. */
    double roll() {
        Quaterniond q = orientation;
        return -Math.atan2(q.x * q.y + q.w * q.z, 0.5 - q.x * q.x - q.z * q.z);
    }

    /** Returns the cosine of the masts' angle from the vertical. */
    double uprightness() {
        return 1 - 2 * (orientation.x * orientation.x + orientation.z * orientation.z);
    }

    void setAngles(double heading, double pitch, double roll) {
        orientation.rotationYXZ(-heading, pitch, -roll);
    }

    /** Wraps an angle to the range from −π to π. */
    static double wrapAngle(double angle) {
        return Math.IEEEremainder(angle, 2 * Math.PI);
    }
}
