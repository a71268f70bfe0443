package spindrift.renderer.ships.mesh;

import java.util.stream.IntStream;
import org.joml.Vector3d;
import spindrift.presets.ship.Hull;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.ship.hull.HullDimensions;
import spindrift.simulation.ship.hull.HullShape;

/** The curves of a hull. A station runs from 0 at the stern to 1 at the bow. */
record HullCurves(Hull hull, HullDimensions dimensions) {
    /** The girth, from keel (0) to rail (1), at which the planking meets the water. */
    private static final double WATERLINE = 0.4;

    /** The girths of a gun port's sill and top, and half its width in stations, as in {@code built-in-materials.glsl}. */
    static final double PORT_SILL = 0.8;

    static final double PORT_TOP = 0.92;
    static final double PORT_HALF_WIDTH = 0.0124;

    HullCurves(Hull hull) {
        this(hull, HullDimensions.of(hull));
    }

    /** Returns the number of masts. A single mast is rigged fore and aft, and more are square-rigged. */
    int masts() {
        return switch (hull) {
            case BOAT, SLOOP -> 1;
            case BRIG -> 2;
            case FRIGATE -> 3;
        };
    }

    /** Returns the number of guns on each side. */
    int guns() {
        return HullShape.of(hull).guns();
    }

    /** Returns the station of a gun, behind one of the ports that {@code built-in-materials.glsl} draws. */
    double gunStation(int gun) {
        return ShaderMath.mix(0.09, 0.82, (gun + 0.5) / guns());
    }

    /** Returns the stations of the gun ports. The boat has none. */
    double[] portStations() {
        return IntStream.range(0, hull == Hull.BOAT ? 0 : guns())
                .mapToDouble(this::gunStation)
                .toArray();
    }

    /** Returns the factor on the size of fittings, which are modelled for the brig. */
    double fittingScale() {
        return Math.pow(dimensions.beam() / HullDimensions.of(Hull.BRIG).beam(), 0.8);
    }

    /** Converts thousandths of the ship's length to metres. */
    double ropeThickness(double thousandths) {
        return thousandths * dimensions.length() / 1000;
    }

    int headsails() {
        return masts() > 1 ? 3 : 2;
    }

    /** Returns a point on the bowsprit, from 0 at the stem to 1 at its tip. */
    Vector3d bowsprit(double out) {
        return new Vector3d(0, 0.08, -0.1 * headsails())
                .mul(out * dimensions.length())
                .add(planking(1, 1, 0));
    }

    /** Returns a point on the inner face of the bulwark. */
    Vector3d bulwark(double station, double girth, double side) {
        Vector3d outside = planking(station, girth, side);
        outside.x -= side * Math.min(Math.abs(outside.x), 0.022 * dimensions.beam());
        return outside;
    }

    /** Returns the girth, from keel (0) to rail (1), at which the deck lies. The boat has only floorboards. */
    double deckGirth() {
        return hull == Hull.BOAT ? 0.42 : 0.75;
    }

    /** Returns a point on the centre line of the deck. */
    Vector3d deck(double station) {
        return planking(station, deckGirth(), 0);
    }

    /**
     * A point on the planking.
     *
     * @param girth from 0 at the keel to 1 at the rail
     * @param side −1 for port, 1 for starboard, and in between for points inside the hull
     */
    Vector3d planking(double station, double girth, double side) {
        double under = Math.max(0, 1 - girth / WATERLINE);
        double over = Math.max(0, (girth - WATERLINE) / (1 - WATERLINE));
        double y = over * dimensions.railHeight(station) - under * dimensions.draught();

        double fore = Math.max(0, 2 * station - 1);
        double aft = Math.max(0, 1 - 2 * station);
        double plan = Math.pow(1 - Math.pow(fore, 2.4 + over), 0.7) * (1 - 0.36 * aft * aft);
        double bilge = Math.sqrt(1 - Math.pow(under, 2.2));
        // Towards the stern the lower hull narrows into the rudder post, under a full transom.
        double run = 1 - Math.pow(aft, 4) * Math.min(1, Math.max(0, (0.6 - girth) / 0.3));
        double tumblehome = 1 - 0.13 * over * over;
        double x = side * dimensions.beam() / 2 * plan * bilge * run * tumblehome;

        double overhang = 0.11 * Math.pow(fore, 3) * (Math.sqrt(girth) - 0.7) - 0.06 * Math.pow(aft, 3) * (girth - 0.5);
        return new Vector3d(x, y, dimensions.length() * (0.5 - station - overhang));
    }
}
