package spindrift.simulation.ship;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.ship.Sails;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.ship.hull.HullDimensions;

/** Keeps a ship on its course or at its anchor, or turns it as the helm says. */
final class Steering {
    /** The fastest turn, rad/s, of a ship one metre long; it falls with the length's root. */
    private static final double AGILITY = 1.25;

    /** The part of that which is left under full sail, and with no way on. */
    private static final double UNDER_FULL_SAIL = 0.55;

    private static final double WHEN_STOPPED = 0.3;

    /** How soon a turn answers the rudder, per second. */
    private static final double RESPONSE = 2.5;

    /** The rudder that a radian off course is given. */
    private static final double CORRECTION = 5;

    /** The natural frequency of the moorings, rad/s. */
    private static final double MOORING_FREQUENCY = 0.4;

    private final HullDimensions dimensions;
    private final RigidBody body;
    private final Vector3d anchorPosition = new Vector3d();
    private final Vector3d force = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private double course;

    Steering(HullDimensions dimensions, RigidBody body) {
        this.dimensions = dimensions;
        this.body = body;
    }

    /** Makes the present heading the course, and the present place the berth. */
    void holdHere() {
        course = body.pose.heading();
        anchorPosition.set(body.pose.position);
    }

    void copyStateFrom(Steering before) {
        course = before.course;
        anchorPosition.set(before.anchorPosition);
    }

    /** From −1, hard to port, to 1. With the rudder amidships, the ship holds the course that it has come to. */
    void steer(double rudder, Sails sails) {
        if (rudder != 0) {
            course = body.pose.heading() - body.angularVelocity.y / RESPONSE;
        }
        double angle = rudder != 0 ? rudder : Math.tanh(CORRECTION * Pose.wrapAngle(course - body.pose.heading()));
        double speedFactor = ShaderMath.mix(
                WHEN_STOPPED,
                1,
                Math.min(1, Math.abs(body.velocity.dot(body.forward(scratch))) / (0.4 * dimensions.hullSpeed())));
        double fastest =
                AGILITY / Math.sqrt(dimensions.length()) * speedFactor * (sails == Sails.FULL ? UNDER_FULL_SAIL : 1);
        body.addYawAcceleration(RESPONSE * (angle * fastest + body.angularVelocity.y));
    }

    /** Draws the ship towards its berth, loosely enough for it to sway with the water. */
    void holdAtAnchor(Vector3dc flow) {
        anchorPosition.sub(body.pose.position, force).mul(MOORING_FREQUENCY * MOORING_FREQUENCY);
        force.fma(2 * MOORING_FREQUENCY, flow.sub(body.velocity, scratch)).mul(body.mass).y = 0;
        body.addForce(force, scratch.zero());
        body.addYawAcceleration(4
                * MOORING_FREQUENCY
                * (MOORING_FREQUENCY * Pose.wrapAngle(course - body.pose.heading()) + body.angularVelocity.y));
    }
}
