package spindrift.preview.ship;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.ship.Sails;
import spindrift.preview.hull.Design;
import spindrift.preview.noise.Smooth;

/** Keeps a ship on its course or at its anchor, or turns it as the helm says. */
final class Steering {
    /** The fastest turn, rad/s, of a ship one metre long; it falls with the length's root. */
    private static final double AGILITY = 1.25;

    /** The part of that which is left under full sail, and with no way on. */
    private static final double UNDER_FULL_SAIL = 0.55;

    private static final double WITHOUT_WAY = 0.3;

    /** How soon a turn answers the rudder, per second. */
    private static final double RESPONSE = 2.5;

    /** The rudder that a radian off course is given. */
    private static final double CORRECTION = 5;

    /** The natural frequency of the moorings, rad/s. */
    private static final double MOORING = 0.4;

    private final Design design;
    private final RigidBody body;
    private final Vector3d berth = new Vector3d();
    private final Vector3d force = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private double course;

    Steering(Design design, RigidBody body) {
        this.design = design;
        this.body = body;
    }

    /** Makes the present heading the course, and the present place the berth. */
    void holdHere() {
        course = body.pose.heading();
        berth.set(body.pose.position);
    }

    void takeOver(Steering before) {
        course = before.course;
        berth.set(before.berth);
    }

    /** From −1, hard to port, to 1. With the rudder amidships, the ship holds the course that it has come to. */
    void steer(double rudder, Sails sails) {
        if (rudder != 0) {
            course = body.pose.heading() - body.spin.y / RESPONSE;
        }
        double angle = rudder != 0 ? rudder : Math.tanh(CORRECTION * Pose.wrapped(course - body.pose.heading()));
        double way = Smooth.mix(
                WITHOUT_WAY,
                1,
                Math.min(1, Math.abs(body.velocity.dot(body.ahead(scratch))) / (0.4 * design.hullSpeed())));
        double fastest = AGILITY / Math.sqrt(design.length()) * way * (sails == Sails.FULL ? UNDER_FULL_SAIL : 1);
        body.swing(RESPONSE * (angle * fastest + body.spin.y));
    }

    /** Draws the ship towards its berth, loosely enough for it to sway with the water. */
    void moor(Vector3dc flow) {
        berth.sub(body.pose.position, force).mul(MOORING * MOORING);
        force.fma(2 * MOORING, flow.sub(body.velocity, scratch)).mul(body.mass).y = 0;
        body.push(force, scratch.zero());
        body.swing(4 * MOORING * (MOORING * Pose.wrapped(course - body.pose.heading()) + body.spin.y));
    }
}
