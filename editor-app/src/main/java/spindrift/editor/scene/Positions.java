package spindrift.editor.scene;

import java.util.List;
import java.util.stream.Stream;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Pair;
import spindrift.presets.form.PairType;
import spindrift.presets.form.Range;
import spindrift.presets.ship.Ship;

/** Chooses positions for the things in a scene. */
public final class Positions {
    /** A new ship is put this far from the others, m, which clears a frigate's yards. */
    private static final double SHIP_SPACING = 45;

    private static final Range LIMITS =
            ((PairType) Ship.POSITION.type()).quantity().limits();

    private Positions() {}

    /** Returns the nearest position that a preset can hold, rounded to a tenth of a metre. */
    public static Pair clamp(Pair position) {
        return new Pair(
                Decimals.round(LIMITS.clamp(position.first()), 1), Decimals.round(LIMITS.clamp(position.second()), 1));
    }

    /** Returns the first place beside a position that no ship starts near. */
    public static Pair freeForShip(List<Ship> ships, Pair near) {
        double step = near.second() > 0.9 * LIMITS.low() ? -SHIP_SPACING : SHIP_SPACING;
        return Stream.iterate(near, place -> new Pair(place.first(), place.second() + step))
                .filter(place -> ships.stream()
                        .map(ship -> ship.get(Ship.POSITION))
                        .noneMatch(taken -> Math.hypot(taken.first() - place.first(), taken.second() - place.second())
                                < SHIP_SPACING / 2))
                .findFirst()
                .orElseThrow();
    }
}
