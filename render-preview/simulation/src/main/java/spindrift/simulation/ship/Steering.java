package spindrift.simulation.ship;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.ship.Handling;
import spindrift.presets.ship.Sails;
import spindrift.presets.ship.Ship;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.ship.hull.HullDimensions;

/** Keeps a ship on its course or at its anchor, or turns it as the helm says. */
final class Steering {
    /** The maximum turn rate, rad/s, of a ship one metre long. It falls with the square root of the length. */
    private static final double AGILITY = 1.25;

    /** The fraction of that which is left when stopped. */
    private static final double WHEN_STOPPED = 0.3;

    /** How quickly the turn rate follows the rudder, per second. */
    private static final double RESPONSE = 2.5;

    /** A quicker response would overshoot within a substep. */
    private static final double MAX_RESPONSE = 60;

    /** A ship lighter than its hull would be turns faster, up to this ratio of their masses. */
    private static final double MAX_LIGHTNESS = 4;

    /** The rudder that is applied per radian off course. */
    private static final double CORRECTION = 5;

    /** The natural frequency of the spring that holds a ship at anchor, rad/s. */
    private static final double MOORING_FREQUENCY = 0.4;

    private final HullDimensions dimensions;
    private final RigidBody body;
    private final Vector3d anchorPosition = new Vector3d();
    private final Vector3d force = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private final Handling handling;
    private final double response;
    private final double agility;
    private double course;

    Steering(HullDimensions dimensions, Ship ship, RigidBody body) {
        handling = ship.get(Ship.HANDLING);
        double lightness = dimensions.volume() / Hydrostatics.displacedVolume(dimensions, ship.get(Ship.BUOYANCY));
        agility = AGILITY * Math.sqrt(Math.min(MAX_LIGHTNESS, lightness));
        response = Math.min(MAX_RESPONSE, RESPONSE * handling.get(Handling.RUDDER) * lightness);
        this.dimensions = dimensions;
        this.body = body;
    }

    /** Makes the current heading the course, and the current position the anchor's. */
    void holdHere() {
        course = body.pose.heading();
        anchorPosition.set(body.pose.position);
    }

    void copyStateFrom(Steering before) {
        course = before.course;
        anchorPosition.set(before.anchorPosition);
    }

    /** Applies a rudder from −1, hard to port, to 1. At 0 the ship holds the course that it has come to. */
    void steer(double rudder, Sails sails) {
        if (rudder != 0) {
            course = body.pose.heading() - body.angularVelocity.y / response;
        }
        double angle = rudder != 0 ? rudder : Math.tanh(CORRECTION * Pose.wrapAngle(course - body.pose.heading()));
        double speedFactor = ShaderMath.mix(
                WHEN_STOPPED,
                1,
                Math.min(1, Math.abs(body.velocity.dot(body.forward(scratch))) / (0.4 * dimensions.hullSpeed())));
        body.addYawAcceleration(response * (angle * maxTurnRate(speedFactor, sails) + body.angularVelocity.y));
    }

    /** Returns rad/s. {@code speedFactor} is 1 for a ship that is under way. */
    double maxTurnRate(double speedFactor, Sails sails) {
        double degrees = handling.get(Handling.TURN_RATE);
        double reefed = degrees > 0 ? Math.toRadians(degrees) : agility / Math.sqrt(dimensions.length());
        return reefed * speedFactor * (sails == Sails.FULL ? handling.get(Handling.FULL_SAIL_TURN) : 1);
    }

    /** Returns how quickly the turn rate follows the rudder, per second. */
    double response() {
        return response;
    }

    /** Pulls the ship towards its anchor, loosely enough for it to sway with the water. */
    void holdAtAnchor(Vector3dc waterVelocity) {
        anchorPosition.sub(body.pose.position, force).mul(MOORING_FREQUENCY * MOORING_FREQUENCY);
        force.fma(2 * MOORING_FREQUENCY, waterVelocity.sub(body.velocity, scratch))
                .mul(body.mass)
                .y = 0;
        body.addForce(force, scratch.zero());
        body.addYawAcceleration(4
                * MOORING_FREQUENCY
                * (MOORING_FREQUENCY * Pose.wrapAngle(course - body.pose.heading()) + body.angularVelocity.y));
    }
}
