package spindrift.simulation.ship;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.simulation.math.DeepWater;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.sea.WaterSampler;
import spindrift.simulation.sea.WaveField;
import spindrift.simulation.ship.hull.HullDimensions;

/** A probe on a ship's side. It measures how far and how fast the water climbs towards the gunwale above it. */
final class HullProbe {
    /** The wet band sinks by this many rail heights per second. */
    private static final double DRYING_RATE = 0.07;

    /** Climbing water runs up the side by this fraction of the height that its speed could carry it to. */
    private static final double RUN_UP = 0.35;

    /** Water starts to come aboard, through the ports, at this fraction of the rail's height. */
    private static final double PORT_HEIGHT = 0.65;

    /** How quickly the deck fills, drains, and takes water from the next probe forward, per second. */
    private static final double FILL_RATE = 4;

    private static final double DRAIN_RATE = 0.6;
    private static final double FLOW_RATE = 1.5;

    final int side;
    final double station;
    final WaterSampler water;

    /** In the world's frame: the point on the waterline, the hull's horizontal normal there, and its velocity. */
    final Vector3d position = new Vector3d();

    final Vector3d outward = new Vector3d();
    final Vector3d velocity = new Vector3d();

    private final Vector3dc waterline;
    private final Vector3dc gunwale;
    private final Vector3dc normal;
    private final Vector3d scratch = new Vector3d();
    private double depth;
    private double climbSpeed;
    private double closingSpeed;
    private boolean awash;
    private double wetHeight;
    private double deckWater;

    HullProbe(HullDimensions dimensions, double station, int side) {
        this.station = station;
        this.side = side;
        waterline = dimensions.waterline(station, side);
        gunwale = waterline.add(0, dimensions.railHeight(station), 0, new Vector3d());
        normal = dimensions.outward(station, side);
        water = new WaterSampler(dimensions.length() / 40);
    }

    ShipSnapshot.Probe snapshot() {
        return new ShipSnapshot.Probe(waterline, gunwale, depth, climbSpeed, wetHeight, deckWater);
    }

    /** Returns how far the water stands above the waterline, m. */
    double depth() {
        return depth;
    }

    /** Returns how fast the water climbs, m/s. */
    double climbSpeed() {
        return climbSpeed;
    }

    /** Returns how fast the side moves into the water, m/s. */
    double closingSpeed() {
        return closingSpeed;
    }

    /** Returns whether the water stands above the gunwale. */
    boolean isAwash() {
        return awash;
    }

    /** Returns how much water lies on the deck here, 0 to 1. */
    double deckWater() {
        return deckWater;
    }

    /** Returns the point in the ship's frame at which the deck drains. */
    Vector3d scupper() {
        return waterline.lerp(gunwale, PORT_HEIGHT, new Vector3d());
    }

    /** Wets the side, and fills and drains the deck. Water also runs aft from where there is {@code waterAhead}. */
    void stepWetness(double waterAhead, double seconds) {
        double rail = gunwale.y();
        double runUp = RUN_UP * Math.pow(Math.max(0, climbSpeed), 2) / (2 * DeepWater.GRAVITY);
        double reach = Math.min(rail, depth + runUp);
        wetHeight = Math.max(reach, wetHeight - DRYING_RATE * rail * seconds);
        double inflow = FILL_RATE * ShaderMath.smoothstep(PORT_HEIGHT, 1, reach / rail)
                + FLOW_RATE * Math.max(0, waterAhead - deckWater);
        deckWater = Math.min(1, deckWater + (inflow - DRAIN_RATE * deckWater) * seconds);
    }

    void reset(RigidBody body, WaveField waves) {
        water.reset(waves, body.toWorld(waterline, position));
        depth = water.height() - position.y;
    }

    void sampleWater(RigidBody body, WaveField waves, double seconds) {
        water.update(waves, body.toWorld(waterline, position), seconds);
        double before = depth;
        depth = water.height() - position.y;
        climbSpeed = (depth - before) / seconds;
        body.velocityAt(body.armTo(waterline, scratch), velocity);
        body.pose.orientation.transform(normal, outward).y = 0;
        closingSpeed = velocity.sub(water.velocity(), scratch).dot(outward);
        awash = water.height() > body.toWorld(gunwale, scratch).y;
    }
}
