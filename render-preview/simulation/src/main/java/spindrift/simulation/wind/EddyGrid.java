package spindrift.simulation.wind;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3dc;

/** A spatial hash of the eddies of one step, so that a position is tested against only those near it. */
final class EddyGrid {
    private static final double CELL_METRES = 64;

    /** The cells wrap around, which only adds a few distant eddies to some of them. */
    private static final int CELLS_ACROSS = 32;

    private final List<Eddy> all;
    private final Map<Integer, List<Eddy>> cells = new HashMap<>();

    EddyGrid(List<Eddy> all) {
        this.all = all;
        for (Eddy eddy : all) {
            long west = cell(eddy.centre().x() - eddy.radius());
            long north = cell(eddy.centre().z() - eddy.radius());
            long east = Math.min(west + CELLS_ACROSS - 1, cell(eddy.centre().x() + eddy.radius()));
            long south = Math.min(north + CELLS_ACROSS - 1, cell(eddy.centre().z() + eddy.radius()));
            for (long z = north; z <= south; z++) {
                for (long x = west; x <= east; x++) {
                    cells.computeIfAbsent(key(x, z), unused -> new ArrayList<>())
                            .add(eddy);
                }
            }
        }
    }

    List<Eddy> all() {
        return all;
    }

    List<Eddy> near(Vector3dc position) {
        return cells.getOrDefault(key(cell(position.x()), cell(position.z())), List.of());
    }

    private static long cell(double metres) {
        return (long) Math.floor(metres / CELL_METRES);
    }

    private static int key(long x, long z) {
        return Math.floorMod(z, CELLS_ACROSS) * CELLS_ACROSS + Math.floorMod(x, CELLS_ACROSS);
    }
}
