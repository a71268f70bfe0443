package spindrift.simulation.ship;

import java.util.function.DoubleBinaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.simulation.sea.WaveField;
import spindrift.simulation.ship.hull.HullDimensions;

/** How a ship would float if the waves stood still: the height of its waterline, m, and its pitch and roll, rad. */
public record RestingPose(double level, double pitch, double roll) {
    static RestingPose of(Hydrostatics hydrostatics, Vector3dc position, double heading, WaveField waves) {
        HullDimensions dimensions = hydrostatics.dimensions();
        DoubleBinaryOperator water = (starboard, aft) -> {
            Vector3d point = new Vector3d(starboard, 0, aft).rotateY(-heading).add(position);
            return waves.height(point.x, point.z);
        };
        double along = 0.27 * dimensions.length();
        double across = 0.4 * dimensions.beam();
        double bow = water.applyAsDouble(0, -along);
        double stern = water.applyAsDouble(0, along);
        double port = water.applyAsDouble(-across, 0);
        double starboard = water.applyAsDouble(across, 0);
        return new RestingPose(
                (2 * (bow + stern) + port + starboard) / 6 - hydrostatics.sinkage(),
                Math.atan2(bow - stern, 2 * along),
                Math.atan2(port - starboard, 2 * across));
    }
}
