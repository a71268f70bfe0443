package spindrift.pipeline.engine.demo;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Pair;
import spindrift.presets.ship.Ship;
import spindrift.simulation.sea.SeaBed;
import spindrift.simulation.ship.hull.HullDimensions;

/**
 * A straight stretch of open water on which the demo's ship sails to and fro, with room to turn at each end.
 *
 * @param heading a bearing, in degrees
 */
public record DemoRoute(Vector3dc start, double heading, double metres) {
    private static final double MAX_METRES = 3000;

    /** These are in ship lengths. */
    private static final double TURNING_ROOM = 3;

    private static final double MIN_ROUTE = 10;

    private static final int BEARINGS = 12;
    private static final int MAX_SEARCH_RINGS = 200;

    /** Returns the ship's own position and heading if they are clear of the ground, or else the nearest that are. */
    public static DemoRoute of(Ship ship, HullDimensions hull, SeaBed bed) {
        Pair position = ship.get(Ship.POSITION);
        Vector3dc own = new Vector3d(position.first(), 0, position.second());
        Vector3dc start = IntStream.range(0, MAX_SEARCH_RINGS * BEARINGS)
                .<Vector3dc>mapToObj(i -> moved(own, bearing(i), Math.floorDiv(i, BEARINGS) * hull.length()))
                .filter(point -> hasRoom(point, hull, bed))
                .findFirst()
                .orElse(own);
        DemoRoute ahead = along(start, ship.get(Ship.HEADING), hull, bed);
        if (ahead.metres >= Math.min(MAX_METRES, MIN_ROUTE * hull.length())) {
            return ahead;
        }
        return IntStream.range(0, BEARINGS)
                .mapToObj(i -> along(start, ahead.heading + bearing(i), hull, bed))
                .max(Comparator.comparingDouble(DemoRoute::metres))
                .orElseThrow();
    }

    private static DemoRoute along(Vector3dc start, double heading, HullDimensions hull, SeaBed bed) {
        double metres = 0;
        while (metres < MAX_METRES && hasRoom(moved(start, heading, metres + hull.length()), hull, bed)) {
            metres += hull.length();
        }
        return new DemoRoute(start, heading, metres);
    }

    private static boolean hasRoom(Vector3dc centre, HullDimensions hull, SeaBed bed) {
        return IntStream.rangeClosed(0, BEARINGS)
                .mapToObj(i -> moved(centre, bearing(i), i == 0 ? 0 : TURNING_ROOM * hull.length()))
                .allMatch(point -> bed.groundHeight(point.x, point.z) < -hull.draught());
    }

    private static double bearing(int index) {
        return 360.0 * index / BEARINGS;
    }

    private static Vector3d moved(Vector3dc from, double bearing, double metres) {
        return new Vector3d(0, 0, -metres).rotateY(-Math.toRadians(bearing)).add(from);
    }
}
