package spindrift.simulation.sea.surf;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import spindrift.simulation.math.FloatGrid;

/** Extends maps of the water over the land, ring by ring, so that a look-up at the waterline finds no edge. */
final class LandFill {
    private static final int UNREACHED = Integer.MAX_VALUE;

    private final int side;

    /** Each cell's steps from the water. */
    private final int[] rings;

    private final int[] order;
    private int count;

    LandFill(int side, IntPredicate isWater) {
        this.side = side;
        rings = new int[side * side];
        order = new int[side * side];
        Arrays.fill(rings, UNREACHED);
        IntStream.range(0, rings.length).filter(isWater).forEach(cell -> add(cell, 0));
        for (int next = 0; next < count; next++) {
            for (int direction = 0; direction < 4; direction++) {
                add(neighbour(order[next], direction), rings[order[next]] + 1);
            }
        }
    }

    private void add(int cell, int ring) {
        if (rings[cell] == UNREACHED) {
            rings[cell] = ring;
            order[count++] = cell;
        }
    }

    /** At an edge of the map it returns the cell itself. */
    private int neighbour(int cell, int direction) {
        return switch (direction) {
            case 0 -> cell % side > 0 ? cell - 1 : cell;
            case 1 -> cell % side < side - 1 ? cell + 1 : cell;
            case 2 -> cell >= side ? cell - side : cell;
            default -> cell + side < rings.length ? cell + side : cell;
        };
    }

    /** Returns the steps from a cell to the water. */
    int ring(int column, int row) {
        return rings[row * side + column];
    }

    /** Gives each cell of land the mean of its neighbours that are nearer to the water, and returns the same map. */
    FloatGrid fill(FloatGrid map) {
        float[] values = map.values();
        for (int i = 0; i < count; i++) {
            int cell = order[i];
            if (rings[cell] > 0) {
                float sum = 0;
                int known = 0;
                for (int direction = 0; direction < 4; direction++) {
                    int other = neighbour(cell, direction);
                    if (rings[other] < rings[cell]) {
                        sum += values[other];
                        known++;
                    }
                }
                values[cell] = sum / known;
            }
        }
        return map;
    }
}
