package spindrift.simulation.ship;

import java.util.List;
import java.util.stream.Stream;
import spindrift.presets.ship.Ship;

/** Matches the ships of an edited list with those that were sailing before. */
final class ShipMatching {
    private ShipMatching() {}

    /**
     * Returns each ship's index in the list before an edit, which may have removed some; −1 for one that was added or
     * moved.
     */
    static int[] previousIndices(List<Ship> before, List<Ship> after) {
        int[] indices = new int[after.size()];
        int next = 0;
        for (int i = 0; i < indices.length; i++) {
            while (next < before.size() && !haveSameStart(before.get(next), after.get(i))) {
                next++;
            }
            indices[i] = next < before.size() ? next++ : -1;
        }
        return indices;
    }

    private static boolean haveSameStart(Ship first, Ship second) {
        return Stream.of(Ship.POSITION, Ship.HEADING, Ship.ORDERS)
                .allMatch(setting -> first.get(setting).equals(second.get(setting)));
    }
}
