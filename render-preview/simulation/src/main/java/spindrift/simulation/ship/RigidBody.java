package spindrift.simulation.ship;

import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.simulation.math.DeepWater;

/** A body with six degrees of freedom, stepped by semi-implicit Euler. Vectors are in the world's frame. */
final class RigidBody {
    /** Limits in m/s², m/s and rad/s. No sea takes a ship to them, but odd settings could. */
    private static final double MAX_ACCELERATION = 8 * DeepWater.GRAVITY;

    private static final double MAX_SPEED = 60;
    private static final double MAX_ANGULAR_SPEED = 6;

    /** The pose of the centre of mass. */
    final Pose pose = new Pose();

    final Vector3d velocity = new Vector3d();
    final Vector3d angularVelocity = new Vector3d();
    final double mass;
    final Vector3dc inertia;

    private final Vector3dc centreOfMass;
    private final Vector3d force = new Vector3d();
    private final Vector3d torque = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private final Quaterniond turn = new Quaterniond();

    RigidBody(Hydrostatics hydrostatics) {
        mass = hydrostatics.mass();
        inertia = hydrostatics.inertia();
        centreOfMass = hydrostatics.centreOfMass();
    }

    /** Returns the offset from the centre of mass to a point that is given in the ship's frame. */
    Vector3d armTo(Vector3dc local, Vector3d dest) {
        return pose.orientation.transform(local.sub(centreOfMass, dest));
    }

    Vector3d toWorld(Vector3dc local, Vector3d dest) {
        return armTo(local, dest).add(pose.position);
    }

    /** Returns the velocity of the point at {@code arm} from the centre of mass. */
    Vector3d velocityAt(Vector3dc arm, Vector3d dest) {
        return angularVelocity.cross(arm, dest).add(velocity);
    }

    /** Returns the horizontal unit vector along which the bow points. */
    Vector3d forward(Vector3d dest) {
        double heading = pose.heading();
        return dest.set(Math.sin(heading), 0, -Math.cos(heading));
    }

    void addForce(Vector3dc newtons, Vector3dc arm) {
        force.add(newtons);
        torque.add(arm.cross(newtons, scratch));
    }

    void addTorque(Vector3dc newtonMetres) {
        torque.add(newtonMetres);
    }

    /** Adds a torque that turns it to starboard at an acceleration, rad/s². */
    void addYawAcceleration(double acceleration) {
        torque.y -= inertia.y() * acceleration;
    }

    /** Returns the sums of what was added since the last step, and clears them, for a body that is stepped elsewhere. */
    void takeForces(Vector3d forceDest, Vector3d torqueDest) {
        forceDest.set(force);
        torqueDest.set(torque);
        force.zero();
        torque.zero();
    }

    /** Integrates gravity and the forces that were added since the last step. */
    void step(double seconds) {
        velocity.fma(seconds, clampLength(force.div(mass), MAX_ACCELERATION));
        velocity.y -= DeepWater.GRAVITY * seconds;
        Quaterniond orientation = pose.orientation;
        angularVelocity.fma(
                seconds,
                orientation.transform(
                        orientation.transformInverse(torque, scratch).div(inertia)));
        pose.position.fma(seconds, clampLength(velocity, MAX_SPEED));
        clampLength(angularVelocity, MAX_ANGULAR_SPEED);
        turn.set(angularVelocity.x * seconds / 2, angularVelocity.y * seconds / 2, angularVelocity.z * seconds / 2, 1);
        orientation.premul(turn).normalize();
        force.zero();
        torque.zero();
    }

    static Vector3d clampLength(Vector3d vector, double length) {
        return vector.lengthSquared() > length * length ? vector.normalize(length) : vector;
    }
}
