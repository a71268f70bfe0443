package spindrift.simulation.coast;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import spindrift.simulation.math.FloatGrid;

/**
 * A point on the waterline.
 *
 * @param inland the bearing from there to the land, in degrees
 */
public record ShorePoint(double x, double z, double inland) {
    /** Land narrower than about this, m, is a rock, and is chosen only if there is nothing else. */
    private static final double MIN_LAND_WIDTH = 40;

    /**
     * Returns the shore nearest to a point, if there is any. A beach is preferred to a cliff that is a little nearer.
     */
    public static Optional<ShorePoint> nearest(ShoreMaps shore, double x, double z) {
        FloatGrid distances = shore.distances();
        int size = distances.columns();
        FloatGrid broad = distances.blurred(MIN_LAND_WIDTH / shore.spacing());
        FloatGrid ruggedness = FloatGrid.of(
                        size, size, (column, row) -> Math.abs(shore.heights().get(column, row)))
                .blurred(MIN_LAND_WIDTH / shore.spacing());
        FloatGrid landAround = FloatGrid.of(size, size, (column, row) -> distances.get(column, row) < 0 ? 1 : 0)
                .blurred(MIN_LAND_WIDTH / shore.spacing());
        ToDoubleFunction<Integer> cost =
                at -> Math.hypot(shore.metres(at % size) - x, shore.metres(Math.floorDiv(at, size)) - z)
                        + 40 * ruggedness.values()[at]
                        + 4000 * Math.max(0, 0.45 - landAround.values()[at]);
        return IntStream.range(0, size * size)
                .filter(at -> Math.abs(distances.values()[at]) < shore.spacing())
                .boxed()
                .min(Comparator.comparingDouble(cost))
                .map(at -> facingInland(shore, broad, at % size, at / size));
    }

    private static ShorePoint facingInland(ShoreMaps shore, FloatGrid distances, int column, int row) {
        double east = distances.get(column - 1, row) - distances.get(column + 1, row);
        double north = distances.get(column, row + 1) - distances.get(column, row - 1);
        return new ShorePoint(shore.metres(column), shore.metres(row), Math.toDegrees(Math.atan2(east, north)));
    }
}
