package spindrift.preview.ship;

import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.preview.sea.DeepWater;

/** A body with six degrees of freedom, stepped by semi-implicit Euler. All vectors are in the world's frame. */
final class RigidBody {
    /** Of the centre of mass. */
    final Pose pose = new Pose();

    final Vector3d velocity = new Vector3d();
    final Vector3d spin = new Vector3d();

    private final double mass;
    private final Vector3dc inertia;
    private final Vector3d force = new Vector3d();
    private final Vector3d torque = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private final Quaterniond turn = new Quaterniond();

    RigidBody(double mass, Vector3dc inertia) {
        this.mass = mass;
        this.inertia = inertia;
    }

    /** The velocity of the point at {@code arm} from the centre of mass. */
    Vector3d velocityAt(Vector3dc arm, Vector3d dest) {
        return spin.cross(arm, dest).add(velocity);
    }

    void push(Vector3dc newtons, Vector3dc arm) {
        force.add(newtons);
        torque.add(arm.cross(newtons, scratch));
    }

    /** Moves under gravity and the pushes since the last step. */
    void step(double seconds) {
        velocity.fma(seconds / mass, force);
        velocity.y -= DeepWater.GRAVITY * seconds;
        Quaterniond orientation = pose.orientation;
        spin.fma(
                seconds,
                orientation.transform(
                        orientation.transformInverse(torque, scratch).div(inertia)));

        pose.position.fma(seconds, velocity);
        turn.set(spin.x * seconds / 2, spin.y * seconds / 2, spin.z * seconds / 2, 1);
        orientation.premul(turn).normalize();
        force.zero();
        torque.zero();
    }
}
