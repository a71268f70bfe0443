package spindrift.simulation.coast;

import java.util.Arrays;
import spindrift.simulation.math.FloatGrid;

/** The signed distance field of the line where sampled heights cross sea level. Lengths are in samples. */
final class WaterlineDistance {
    /** The distance that stands for "no shore anywhere". */
    private static final float NO_SHORE = 1e5f;

    private final FloatGrid heights;
    private final int size;

    /** The nearest point of the line that has been found so far, for each sample. */
    private final float[] nearestX;

    private final float[] nearestY;
    private final FloatGrid length;

    WaterlineDistance(FloatGrid heights) {
        this.heights = heights;
        size = heights.columns();
        nearestX = new float[size * size];
        nearestY = new float[size * size];
        length = new FloatGrid(size, size);
        Arrays.fill(nearestX, NO_SHORE);
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                addCrossing(x, y, Math.min(size - 1, x + 1), y);
                addCrossing(x, y, x, Math.min(size - 1, y + 1));
            }
        }
        sweep(1);
        sweep(-1);
    }

    /** Returns a map of the approximate length of the line in each sample. */
    FloatGrid length() {
        return length;
    }

    /** Returns the distance to the line: positive at sea, negative on land. */
    double distance(int x, int y) {
        double away = Math.sqrt(squaredDistance(x, y, nearestX[y * size + x], nearestY[y * size + x]));
        return heights.get(x, y) > 0 ? -away : away;
    }

    /** Records the line between two neighbours, if one is above water and the other is not. */
    private void addCrossing(int x, int y, int nextX, int nextY) {
        float here = heights.get(x, y);
        float there = heights.get(nextX, nextY);
        if ((here > 0) != (there > 0)) {
            float fraction = here / (here - there);
            float lineX = x + fraction * (nextX - x);
            float lineY = y + fraction * (nextY - y);
            keepIfNearer(x, y, lineX, lineY);
            keepIfNearer(nextX, nextY, lineX, lineY);
            // Over all bearings, a line crosses 4/π links of the grid in each unit of its length.
            length.set(x, y, length.get(x, y) + (1 - fraction) * Math.PI / 4);
            length.set(nextX, nextY, length.get(nextX, nextY) + fraction * Math.PI / 4);
        }
    }

    /** Propagates nearest points to the neighbours, down the rows or up them (Danielsson 1980). */
    private void sweep(int step) {
        for (int y = step > 0 ? 0 : size - 1; y >= 0 && y < size; y += step) {
            for (int x = 0; x < size; x++) {
                propagate(x, y, x, y - step);
                propagate(x, y, x - 1, y);
            }
            for (int x = size - 1; x >= 0; x--) {
                propagate(x, y, x + 1, y);
            }
        }
    }

    private void propagate(int x, int y, int fromX, int fromY) {
        if (fromX >= 0 && fromX < size && fromY >= 0 && fromY < size) {
            keepIfNearer(x, y, nearestX[fromY * size + fromX], nearestY[fromY * size + fromX]);
        }
    }

    private void keepIfNearer(int x, int y, float lineX, float lineY) {
        int at = y * size + x;
        if (squaredDistance(x, y, lineX, lineY) < squaredDistance(x, y, nearestX[at], nearestY[at])) {
            nearestX[at] = lineX;
            nearestY[at] = lineY;
        }
    }

    private static float squaredDistance(int x, int y, float lineX, float lineY) {
        return (lineX - x) * (lineX - x) + (lineY - y) * (lineY - y);
    }
}
