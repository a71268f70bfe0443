package spindrift.simulation.ship;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.ship.Sails;
import spindrift.simulation.ship.hull.HullDimensions;

/** The numbers in the forces on one ship, for an engine that applies them itself. Vectors are in the ship's frame. */
public final class ShipCoefficients {
    public static final double WATER_DENSITY = Hydrostatics.SEA_WATER_DENSITY;
    public static final double MAX_SLOPE = BuoyancyForces.MAX_SLOPE;
    public static final double FRICTION = HullDrag.FRICTION;
    public static final double SIDE_PRESSURE = HullDrag.SIDE_PRESSURE;
    public static final double KEEL_PRESSURE = HullDrag.KEEL_PRESSURE;
    public static final double WAVE_MAKING = HullDrag.WAVE_MAKING;

    private final HullDimensions dimensions;
    private final RigidBody body;
    private final BuoyancyForces buoyancy;
    private final HullDrag drag;
    private final SailForces sailForces;

    /**
     * A part of a side or of the keel.
     *
     * @param area m²
     * @param sphere the index of the sphere whose water it moves through
     */
    public record DragPoint(Vector3dc position, Vector3dc normal, double area, boolean keel, int sphere) {}

    /** A point of the waterline at which foam is made. */
    public record Probe(Vector3dc position, Vector3dc outward, double station) {}

    public ShipCoefficients(Hydrostatics hydrostatics) {
        dimensions = hydrostatics.dimensions();
        body = new RigidBody(hydrostatics);
        buoyancy = new BuoyancyForces(hydrostatics, body);
        drag = new HullDrag(dimensions, body, buoyancy);
        sailForces = new SailForces(dimensions, body);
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
        return new WakeEmitter(dimensions, body)
                .probes().stream()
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
        sailForces.trim(wind(1, degreesOffBow), Double.POSITIVE_INFINITY);
        return sailForces.trim();
    }

    /** Returns the speed, m/s, that a drive, N, gives it in a calm. */
    public double steadySpeed(double drive) {
        return drag.steadySpeed(drive);
    }

    /** Returns the maximum turn rate under way, rad/s. */
    public double turnRate(Sails sails) {
        return new Steering(dimensions, body).maxTurnRate(1, sails);
    }

    private static Vector3d wind(double speed, double degreesOffBow) {
        return new Vector3d(0, 0, speed).rotateY(-Math.toRadians(degreesOffBow));
    }
}
