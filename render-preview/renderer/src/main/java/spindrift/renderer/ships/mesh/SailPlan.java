package spindrift.renderer.ships.mesh;

import spindrift.presets.form.Range;
import spindrift.presets.ship.Sails;
import spindrift.presets.ship.Ship;

/** The Beaufort forces over which each sail of a built-in ship goes from set to furled. */
public final class SailPlan {
    /** A reefed ship carries the sail for this force, and a furled one that for a force beyond the scale. */
    private static final double REEFED_FORCE = 8.7;

    private static final double FURLED_FORCE = 15;

    static final Range ROYAL = new Range(4.6, 5.6);
    static final Range TOPGALLANT = new Range(5.8, 7);
    static final Range COURSE = new Range(7.1, REEFED_FORCE);
    static final Range TOPSAIL = new Range(REEFED_FORCE, 11);

    /** These three are the storm canvas, of which a part is still set at force 12. */
    static final Range MAIN_TOPSAIL = new Range(REEFED_FORCE, FURLED_FORCE);

    static final Range GAFF_SAIL = new Range(5, FURLED_FORCE);
    static final Range INNER_JIB = new Range(REEFED_FORCE, FURLED_FORCE);

    static final Range MIDDLE_JIB = new Range(7, 8);
    static final Range OUTER_JIB = new Range(5, 6);

    private SailPlan() {}

    /** Returns the force that a ship's sails are shortened for, in a wind of some force. */
    public static double reefingForce(Ship ship, Sails sails, double force) {
        double ordered =
                switch (sails) {
                    case FULL -> 0;
                    case REEFED -> REEFED_FORCE;
                    case FURLED -> FURLED_FORCE;
                };
        return ship.get(Ship.SHORTEN_SAIL) ? Math.max(ordered, force) : ordered;
    }
}
