package spindrift.preview.ship;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.ship.Sails;
import spindrift.preview.hull.Design;
import spindrift.preview.noise.Smooth;
import spindrift.preview.sea.DeepWater;

/** The wind's drive and heel on a ship's sails. It is a game's model: the crew trims them, and spills what is too much. */
final class Canvas {
    /** The most that full sail pulls, as a part of the weight of the hull's displacement. */
    private static final double GREATEST_PULL = 0.03;

    /** The wind, m/s, in which they pull with three quarters of that. */
    private static final double WORKING_WIND = 10;

    /** The part of the drive that is left dead into the wind, so that no ship is ever stuck. */
    private static final double IN_IRONS = 0.1;

    /** The part of their swing that the yards make in a second. */
    private static final double TRIMMING = 0.5;

    private final RigidBody body;
    private final double weight;
    private final Force force;
    private final Vector3d ahead = new Vector3d();
    private final Vector3d arm = new Vector3d();
    private double trim;

    Canvas(Design design, RigidBody body) {
        this.body = body;
        weight = Loading.SEA_WATER_DENSITY * design.volume() * DeepWater.GRAVITY;
        force = new Force(Force.Cause.WIND, new Vector3d(0, Math.min(0.3 * design.length(), design.beam()), 0));
    }

    Force force() {
        return force;
    }

    /** From −1, for a wind on the starboard beam, to 1, for one on the port beam. */
    double trim() {
        return trim;
    }

    /** The force along the heading, N, in a wind that blows with a velocity. */
    double drive(Sails sails, Vector3dc wind) {
        double offTheBow = Math.toDegrees(Math.acos(
                Math.max(-1, Math.min(1, -body.ahead(ahead).dot(wind) / (wind.length() + 1e-9)))));
        return pull(sails, wind)
                * Smooth.mix(IN_IRONS, 1, Smooth.step(15, 75, offTheBow))
                * Smooth.mix(1, 0.85, Smooth.step(120, 180, offTheBow));
    }

    void push(Sails sails, Vector3dc wind) {
        double drive = drive(sails, wind);
        double aside = pull(sails, wind) * abeam(wind);
        // A ship that is pressed down spills the wind.
        double upright = Math.pow(Math.max(0, body.pose.uprightness()), 2);
        force.newtons.set(-ahead.z, 0, ahead.x).mul(aside).fma(drive, ahead).mul(upright);
        body.push(force.newtons, body.armTo(force.point(), arm));
    }

    void takeOver(Canvas before) {
        trim = before.trim;
    }

    /** Swings the yards for some seconds. */
    void trim(Vector3dc wind, double seconds) {
        double abeam = abeam(wind);
        double wanted = Math.tanh(6 * abeam) * Smooth.mix(0.7, 1, Math.abs(abeam));
        trim += Math.max(-TRIMMING * seconds, Math.min(TRIMMING * seconds, wanted - trim));
    }

    /** The sine of the wind's angle off the centre line: positive when it comes from port. */
    private double abeam(Vector3dc wind) {
        body.ahead(ahead);
        return (ahead.x * wind.z() - ahead.z * wind.x()) / (wind.length() + 1e-9);
    }

    private double pull(Sails sails, Vector3dc wind) {
        double area =
                switch (sails) {
                    case FURLED -> 0;
                    case REEFED -> 0.42;
                    case FULL -> 1;
                };
        return area * GREATEST_PULL * weight * Math.tanh(wind.lengthSquared() / (WORKING_WIND * WORKING_WIND));
    }
}
