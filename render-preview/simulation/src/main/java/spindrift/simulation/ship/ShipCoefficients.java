package spindrift.simulation.ship;

import java.util.List;
import java.util.OptionalDouble;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.ship.Sails;
import spindrift.presets.ship.Ship;
import spindrift.simulation.sea.WaveField;
import spindrift.simulation.ship.hull.HullDimensions;

/** The numbers in the forces on one ship, for an engine that applies them itself. Vectors are in the ship's frame. */
public final class ShipCoefficients {
    public static final double WATER_DENSITY = Hydrostatics.SEA_WATER_DENSITY;
    public static final double MAX_SLOPE = BuoyancyForces.MAX_SLOPE;
    public static final double FRICTION = HullDrag.FRICTION;
    public static final double SIDE_PRESSURE = HullDrag.SIDE_PRESSURE;
    public static final double KEEL_PRESSURE = HullDrag.KEEL_PRESSURE;
    public static final double WAVE_MAKING = HullDrag.WAVE_MAKING;

    /** A ship that has not turned right round by then is taken to be unable to. */
    private static final double MAX_TURNING_SECONDS = 1200;

    private static final double TURNING_STEP_SECONDS = 1.0 / 120;

    private final HullDimensions dimensions;
    private final RigidBody body;
    private final BuoyancyForces buoyancy;
    private final HullDrag drag;
    private final SailForces sailForces;
    private final Steering steering;

    /**
     * A part of a side or of the keel.
     *
     * @param area m²
     * @param sphere the index of the sphere whose water it moves through
     */
    public record DragPoint(Vector3dc position, Vector3dc normal, double area, boolean keel, int sphere) {}

    /** A point of the waterline at which foam is made. */
    public record Probe(Vector3dc position, Vector3dc outward, double station) {}

    public ShipCoefficients(HullDimensions dimensions, Ship ship) {
        this.dimensions = dimensions;
        Hydrostatics hydrostatics = Hydrostatics.of(dimensions, ship.get(Ship.BUOYANCY));
        body = new RigidBody(hydrostatics);
        buoyancy = new BuoyancyForces(hydrostatics, body);
        drag = new HullDrag(dimensions, ship.get(Ship.HANDLING), body, buoyancy);
        sailForces = new SailForces(dimensions, ship.get(Ship.HANDLING), body);
        steering = new Steering(dimensions, ship, body);
    }

    /** Returns the moments of inertia about x, y and z, kg·m². */
    public Vector3dc inertia() {
        return body.inertia;
    }

    /** Returns the fraction of a sphere's lift that is added for each m/s at which it sinks. */
    public double sinkingDamping() {
        return buoyancy.damping;
    }

    /** Returns N·m per rad/s. */
    public double rollDamping() {
        return buoyancy.rollDamping;
    }

    public List<DragPoint> dragPoints() {
        return drag.dragPoints();
    }

    /** Returns the probes from the bow aft, alternately port and starboard. */
    public List<Probe> probes() {
        return new HullProbes(dimensions, body)
                .all().stream()
                        .map(probe -> new Probe(
                                dimensions.waterline(probe.station, probe.side),
                                dimensions.outward(probe.station, probe.side),
                                probe.station))
                        .toList();
    }

    /** Returns the point on which the wind pushes. */
    public Vector3dc sailCentre() {
        return sailForces.force().point();
    }

    /** Returns the drive, N, in a wind of some m/s that comes from some degrees to starboard of the bow. */
    public double drive(Sails sails, double windSpeed, double degreesOffBow) {
        return sailForces.drive(sails, wind(windSpeed, degreesOffBow));
    }

    /** Returns the trim that the sails settle at in such a wind, from −1 to 1. */
    public double trim(double degreesOffBow) {
        sailForces.updateTrim(wind(1, degreesOffBow), Double.POSITIVE_INFINITY);
        return sailForces.trim();
    }

    /** Returns the speed, m/s, that a drive, N, gives it in a calm. */
    public double steadySpeed(double drive) {
        return drag.steadySpeed(drive);
    }

    /** Returns the maximum turn rate under way, rad/s. */
    public double turnRate(Sails sails) {
        return steering.maxTurnRate(1, sails);
    }

    /** Returns how quickly the turn rate follows the rudder, per second. */
    public double rudderResponse() {
        return steering.response();
    }

    /** Sails in calm water with a steady drive, N, and puts the rudder hard over. Returns how far that takes it from where it began, m, in one full turn. */
    OptionalDouble turningCircle(Sails sails, double drive) {
        WaveField calm = WaveField.forPhysics();
        Vector3d ahead = new Vector3d();
        Vector3d atCentre = new Vector3d();
        body.forward(body.velocity).mul(steadySpeed(drive));
        buoyancy.reset(calm);
        double turned = 0;
        double furthest = 0;
        for (int step = 0; step < MAX_TURNING_SECONDS / TURNING_STEP_SECONDS && turned < 2 * Math.PI; step++) {
            buoyancy.applyForces(0);
            drag.applyForces(TURNING_STEP_SECONDS);
            body.addForce(body.forward(ahead).mul(drive), atCentre);
            steering.steer(1, sails);
            body.step(TURNING_STEP_SECONDS);
            turned -= body.angularVelocity.y * TURNING_STEP_SECONDS;
            furthest = Math.max(furthest, Math.hypot(body.pose.position.x, body.pose.position.z));
        }
        return turned >= 2 * Math.PI ? OptionalDouble.of(furthest) : OptionalDouble.empty();
    }

    private static Vector3d wind(double speed, double degreesOffBow) {
        return new Vector3d(0, 0, speed).rotateY(-Math.toRadians(degreesOffBow));
    }
}
