package spindrift.simulation.math;

import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Compass directions, in degrees. 0 is −Z, and 90 is +X. */
public final class Bearing {
    private Bearing() {}

    /** Returns the unit vector, as x and z, along which something travels that comes from a bearing. */
    public static Vector2dc headingFrom(double bearing) {
        double from = Math.toRadians(bearing);
        return new Vector2d(-Math.sin(from), Math.cos(from));
    }

    /** Returns 0 to 180. */
    public static double angleBetween(double first, double second) {
        return Math.abs(Math.IEEEremainder(first - second, 360));
    }
}
