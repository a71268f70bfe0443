package spindrift.preview.ship;

import org.joml.Vector3dc;
import spindrift.preview.hull.Design;
import spindrift.preview.sea.SeaBed;
import spindrift.preview.sea.Waves;
import spindrift.preview.wind.Air;

/**
 * What ships sail in.
 *
 * @param usualWind the velocity that the wind has on average, m/s
 */
record Elements(Waves waves, SeaBed bed, Air air, Vector3dc usualWind) {
    /** A course is searched for land in at most this many soundings. */
    private static final int MOST_SOUNDINGS = 4000;

    /** How much of a distance along a direction, m, a hull can sail before it touches; negative is astern. */
    double clearRun(Vector3dc from, Vector3dc ahead, double distance, Design design) {
        double step = Math.copySign(design.length() / 4, distance);
        for (int i = 0; i < MOST_SOUNDINGS && Math.abs(i * step) < Math.abs(distance); i++) {
            double end = (i + 3) * step;
            if (bed.groundHeight(from.x() + end * ahead.x(), from.z() + end * ahead.z()) > -design.draught()) {
                return i * step;
            }
        }
        return distance;
    }
}
