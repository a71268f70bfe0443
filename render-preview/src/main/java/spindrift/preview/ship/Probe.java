package spindrift.preview.ship;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.preview.hull.Design;
import spindrift.preview.sea.Gauge;
import spindrift.preview.sea.Waves;

/** A depth probe on a ship's side. It senses how far and how fast the water climbs towards the gunwale over it. */
public final class Probe {
    final int side;
    final double station;
    final Gauge water;

    /** In the world: the place of the waterline, the level way out of the hull, and the hull's own velocity. */
    final Vector3d place = new Vector3d();

    final Vector3d outward = new Vector3d();
    final Vector3d velocity = new Vector3d();

    private final Vector3dc waterline;
    private final Vector3dc gunwale;
    private final Vector3dc normal;
    private final Vector3d scratch = new Vector3d();
    private double depth;
    private double climb;
    private double closing;
    private boolean awash;

    Probe(Design design, double station, int side) {
        this.station = station;
        this.side = side;
        waterline = design.waterline(station, side);
        gunwale = waterline.add(0, design.rail(station), 0, new Vector3d());
        normal = design.outward(station, side);
        water = new Gauge(design.length() / 40);
    }

    /** In the ship's frame. */
    public Vector3dc waterline() {
        return waterline;
    }

    public Vector3dc gunwale() {
        return gunwale;
    }

    /** How far over the waterline the water stands, m. */
    public double depth() {
        return depth;
    }

    /** How fast it climbs, m/s. */
    public double climb() {
        return climb;
    }

    /** How fast the side moves into the water, m/s. */
    double closing() {
        return closing;
    }

    /** Whether the water stands over the gunwale. */
    boolean isAwash() {
        return awash;
    }

    void place(RigidBody body, Waves waves) {
        water.place(waves, body.placeOf(waterline, place));
        depth = water.height() - place.y;
    }

    void sense(RigidBody body, Waves waves, double seconds) {
        water.follow(waves, body.placeOf(waterline, place), seconds);
        double before = depth;
        depth = water.height() - place.y;
        climb = (depth - before) / seconds;
        body.velocityAt(body.armTo(waterline, scratch), velocity);
        body.pose.orientation.transform(normal, outward).y = 0;
        closing = velocity.sub(water.flow(), scratch).dot(outward);
        awash = water.height() > body.placeOf(gunwale, scratch).y;
    }
}
