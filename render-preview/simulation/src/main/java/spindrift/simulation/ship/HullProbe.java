package spindrift.simulation.ship;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.simulation.sea.WaterSampler;
import spindrift.simulation.sea.WaveField;
import spindrift.simulation.ship.hull.HullDimensions;

/** A probe on a ship's side. It measures how far and how fast the water climbs towards the gunwale above it. */
final class HullProbe {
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

    HullProbe(HullDimensions dimensions, double station, int side) {
        this.station = station;
        this.side = side;
        waterline = dimensions.waterline(station, side);
        gunwale = waterline.add(0, dimensions.railHeight(station), 0, new Vector3d());
        normal = dimensions.outward(station, side);
        water = new WaterSampler(dimensions.length() / 40);
    }

    ShipSnapshot.Probe snapshot() {
        return new ShipSnapshot.Probe(waterline, gunwale, depth, climbSpeed);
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
