package spindrift.simulation.ship;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.ship.Handling;
import spindrift.presets.ship.Sails;
import spindrift.simulation.math.DeepWater;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.ship.hull.HullDimensions;

/**
 * Applies the wind's drive and heel to a ship's sails. It is a game's model: sails trim themselves, and spill excess
 * wind.
 */
final class SailForces {
    /** The maximum drive of full sail, as a fraction of the weight that the hull displaces. */
    private static final double MAX_DRIVE = 0.03;

    /** The wind speed, m/s, at which the sails give three quarters of that. */
    private static final double REFERENCE_WIND_SPEED = 10;

    /** The fraction of the drive that is left straight into the wind, so that no ship is ever stuck. */
    private static final double UPWIND_DRIVE = 0.1;

    /** How much the trim can change per second. */
    private static final double TRIM_RATE = 0.5;

    /** The sails of a ship that is far lighter than its hull would be shrink with it, or they would throw it about. */
    private static final double MAX_HULL_MASS_RATIO = 5;

    private final RigidBody body;
    private final double weight;
    private final AppliedForce force;
    private final Vector3d ahead = new Vector3d();
    private final Vector3d arm = new Vector3d();
    private double trim;

    SailForces(HullDimensions dimensions, Handling handling, RigidBody body) {
        this.body = body;
        double hullMass =
                Math.min(Hydrostatics.SEA_WATER_DENSITY * dimensions.volume(), MAX_HULL_MASS_RATIO * body.mass);
        weight = handling.get(Handling.SAIL_POWER) * hullMass * DeepWater.GRAVITY;
        force = new AppliedForce(
                ForceKind.WIND, new Vector3d(0, Math.min(0.3 * dimensions.length(), dimensions.beam()), 0));
    }

    AppliedForce force() {
        return force;
    }

    /** Returns the trim, from −1 for a wind on the starboard beam to 1 for one on the port beam. */
    double trim() {
        return trim;
    }

    /** Returns the force along the heading, N, in a wind of some velocity. */
    double drive(Sails sails, Vector3dc wind) {
        double offTheBow = Math.toDegrees(Math.acos(
                Math.max(-1, Math.min(1, -body.forward(ahead).dot(wind) / (wind.length() + 1e-9)))));
        return maxDrive(sails, wind)
                * ShaderMath.mix(UPWIND_DRIVE, 1, ShaderMath.smoothstep(15, 75, offTheBow))
                * ShaderMath.mix(1, 0.85, ShaderMath.smoothstep(120, 180, offTheBow));
    }

    void applyForces(Sails sails, Vector3dc wind) {
        double drive = drive(sails, wind);
        double sideForce = maxDrive(sails, wind) * abeam(wind);
        // A ship that heels spills the wind.
        double upright = Math.pow(Math.max(0, body.pose.uprightness()), 2);
        force.newtons.set(-ahead.z, 0, ahead.x).mul(sideForce).fma(drive, ahead).mul(upright);
        body.addForce(force.newtons, body.armTo(force.point(), arm));
    }

    void copyStateFrom(SailForces before) {
        trim = before.trim;
    }

    /** Moves the trim towards the best one for some seconds. */
    void updateTrim(Vector3dc wind, double seconds) {
        double abeam = abeam(wind);
        double wanted = Math.tanh(6 * abeam) * ShaderMath.mix(0.7, 1, Math.abs(abeam));
        trim += Math.max(-TRIM_RATE * seconds, Math.min(TRIM_RATE * seconds, wanted - trim));
    }

    /** Returns the sine of the wind's angle off the centre line, positive when it comes from port. */
    private double abeam(Vector3dc wind) {
        body.forward(ahead);
        return (ahead.x * wind.z() - ahead.z * wind.x()) / (wind.length() + 1e-9);
    }

    private double maxDrive(Sails sails, Vector3dc wind) {
        double area =
                switch (sails) {
                    case FURLED -> 0;
                    case REEFED -> 0.42;
                    case FULL -> 1;
                };
        return area
                * MAX_DRIVE
                * weight
                * Math.tanh(wind.lengthSquared() / (REFERENCE_WIND_SPEED * REFERENCE_WIND_SPEED));
    }
}
