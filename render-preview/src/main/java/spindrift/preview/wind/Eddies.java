package spindrift.preview.wind;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3dc;

/** The eddies of one step, sorted into squares of the sea so that a place asks only those near it. */
final class Eddies {
    private static final double SQUARE_METRES = 64;

    /** The squares repeat, which only adds a few distant eddies to some of them. */
    private static final int SQUARES_ACROSS = 32;

    private final List<Eddy> all;
    private final Map<Integer, List<Eddy>> squares = new HashMap<>();

    Eddies(List<Eddy> all) {
        this.all = all;
        for (Eddy eddy : all) {
            long west = square(eddy.centre().x() - eddy.radius());
            long north = square(eddy.centre().z() - eddy.radius());
            long east = Math.min(west + SQUARES_ACROSS - 1, square(eddy.centre().x() + eddy.radius()));
            long south =
                    Math.min(north + SQUARES_ACROSS - 1, square(eddy.centre().z() + eddy.radius()));
            for (long z = north; z <= south; z++) {
                for (long x = west; x <= east; x++) {
                    squares.computeIfAbsent(key(x, z), unused -> new ArrayList<>())
                            .add(eddy);
                }
            }
        }
    }

    List<Eddy> all() {
        return all;
    }

    List<Eddy> near(Vector3dc place) {
        return squares.getOrDefault(key(square(place.x()), square(place.z())), List.of());
    }

    private static long square(double metres) {
        return (long) Math.floor(metres / SQUARE_METRES);
    }

    private static int key(long x, long z) {
        return Math.floorMod(z, SQUARES_ACROSS) * SQUARES_ACROSS + Math.floorMod(x, SQUARES_ACROSS);
    }
}
