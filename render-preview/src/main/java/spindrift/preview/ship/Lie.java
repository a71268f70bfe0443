package spindrift.preview.ship;

import java.util.function.DoubleBinaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.preview.hull.Design;
import spindrift.preview.sea.Waves;

/** How a ship would lie if the waves stood still: the height of its waterline, m, and its pitch and roll, rad. */
record Lie(double level, double pitch, double roll) {
    static Lie of(Loading loading, Vector3dc place, double heading, Waves waves) {
        Design design = loading.design();
        DoubleBinaryOperator water = (starboard, aft) -> {
            Vector3d point = new Vector3d(starboard, 0, aft).rotateY(-heading).add(place);
            return waves.height(point.x, point.z);
        };
        double along = 0.27 * design.length();
        double across = 0.4 * design.beam();
        double bow = water.applyAsDouble(0, -along);
        double stern = water.applyAsDouble(0, along);
        double port = water.applyAsDouble(-across, 0);
        double starboard = water.applyAsDouble(across, 0);
        return new Lie(
                (2 * (bow + stern) + port + starboard) / 6 - loading.sinkage(),
                Math.atan2(bow - stern, 2 * along),
                Math.atan2(port - starboard, 2 * across));
    }
}
