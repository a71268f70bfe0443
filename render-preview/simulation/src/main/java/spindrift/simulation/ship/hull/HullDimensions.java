package spindrift.simulation.ship.hull;

import org.joml.Vector3d;
import spindrift.presets.ship.Hull;
import spindrift.simulation.math.DeepWater;

/**
 * The dimensions of a hull, in metres. Its frame has the origin on the waterline amidships, and the bow towards −Z. A
 * station runs from 0 at the stern to 1 at the bow.
 *
 * @param freeboard the height of the rail above the water amidships
 * @param volume of the hull below the waterline, m³
 * @param transom the waterline's breadth at the stern, as a fraction of the beam
 * @param bluffness how late the waterline narrows to the bow: 1 is a wedge, and 4 a barge
 */
public record HullDimensions(
        double length, double beam, double draught, double freeboard, double volume, double transom, double bluffness) {
    /** The fraction of its bounding box that a built-in hull's underwater body fills. */
    private static final double BLOCK_COEFFICIENT = 0.42;

    public static HullDimensions of(Hull hull) {
        return switch (hull) {
            case BOAT -> builtIn(6, 2.2, 0.5, 0.7);
            case SLOOP -> builtIn(16, 4.8, 1.6, 1.5);
            case BRIG -> builtIn(30, 8.2, 2.8, 2.8);
            case FRIGATE -> builtIn(50, 12.5, 4.6, 4.7);
        };
    }

    private static HullDimensions builtIn(double length, double beam, double draught, double freeboard) {
        return new HullDimensions(
                length, beam, draught, freeboard, BLOCK_COEFFICIENT * length * beam * draught, 0.22, 2.4);
    }

    HullDimensions scaled(double factor) {
        return new HullDimensions(
                factor * length,
                factor * beam,
                factor * draught,
                factor * freeboard,
                Math.pow(factor, 3) * volume,
                transom,
                bluffness);
    }

    /** Returns the distance from the centre line to the side, on the waterline, as in {@code hull-shape.glsl}. */
    public double halfBreadth(double station) {
        double fore = Math.max(0, 2 * station - 1);
        double aft = Math.max(0, 1 - 2 * station);
        return beam / 2 * Math.pow(1 - Math.pow(fore, bluffness), 0.7) * (1 - (1 - transom) * Math.pow(aft, 3));
    }

    /** Returns the height of the rail, which rises towards both ends. */
    public double railHeight(double station) {
        double fromMidships = station - 0.5;
        return freeboard * (1 + (fromMidships < 0 ? 1.9 : 1.5) * fromMidships * fromMidships);
    }

    /** Returns a point on the waterline. {@code side} is −1 to port and 1 to starboard. */
    public Vector3d waterline(double station, double side) {
        return new Vector3d(side * halfBreadth(station), 0, length * (0.5 - station));
    }

    /** Returns the hull's horizontal normal there. */
    public Vector3d outward(double station, int side) {
        Vector3d along = waterline(Math.min(1, station + 0.02), side).sub(waterline(Math.max(0, station - 0.02), side));
        return new Vector3d(-side * along.z, 0, side * along.x).normalize();
    }

    /** Returns the speed, m/s, at which the hull is as long as the wave that it makes, and can hardly go faster. */
    public double hullSpeed() {
        return 1.25 * Math.sqrt(length);
    }

    /** Returns the speed at a Froude number of 1, m/s. */
    public double froudeSpeed() {
        return Math.sqrt(DeepWater.GRAVITY * length);
    }
}
