package spindrift.simulation.ship;

import java.util.List;
import java.util.Optional;
import spindrift.presets.form.Range;
import spindrift.presets.ship.Sails;

/**
 * The player's controls for one ship. Broadsides, barrels and rightings are counted, so that none is lost when one input replaces
 * another.
 *
 * @param ship its index in the preset's list; −1 while nobody steers
 * @param rudder from −1, hard to port, to 1
 * @param side where the guns point, or last did: −1 to port, 1 to starboard
 * @param range how far they shoot, m
 */
public record HelmInput(
        int ship,
        double rudder,
        Sails sails,
        int side,
        boolean aiming,
        double range,
        int broadsides,
        int jettisons,
        int rightings) {
    public static final HelmInput NONE = new HelmInput(-1, 0, Sails.FULL, 1, false, 90, 0, 0, 0);

    private static final Range RANGES = new Range(20, 400);

    public boolean isActive() {
        return ship >= 0;
    }

    public HelmInput controlling(int index, Sails currentSails) {
        return new HelmInput(index, 0, currentSails, side, false, range, broadsides, jettisons, rightings);
    }

    public HelmInput released() {
        return controlling(-1, sails);
    }

    public HelmInput withRudder(double angle) {
        return new HelmInput(ship, angle, sails, side, aiming, range, broadsides, jettisons, rightings);
    }

    public HelmInput withSails(Sails set) {
        return new HelmInput(ship, rudder, set, side, aiming, range, broadsides, jettisons, rightings);
    }

    public HelmInput aimedTo(int towards) {
        return new HelmInput(ship, rudder, sails, towards, true, range, broadsides, jettisons, rightings);
    }

    public HelmInput withRangeScaled(double factor) {
        return new HelmInput(
                ship, rudder, sails, side, aiming, RANGES.clamp(range * factor), broadsides, jettisons, rightings);
    }

    public HelmInput fired() {
        return new HelmInput(ship, rudder, sails, side, false, range, broadsides + 1, jettisons, rightings);
    }

    /** Returns the input that throws barrels and planks overboard once more. */
    public HelmInput jettisoned() {
        return new HelmInput(ship, rudder, sails, side, aiming, range, broadsides, jettisons + 1, rightings);
    }

    /** Returns the input that sets every capsized or sunken ship upright once more, whichever is being steered. */
    public HelmInput righted() {
        return new HelmInput(ship, rudder, sails, side, aiming, range, broadsides, jettisons, rightings + 1);
    }

    /** Returns the entry of a list of ships that is being steered, or else the first. */
    <T> Optional<T> leadOf(List<T> ships) {
        return ship >= 0 && ship < ships.size()
                ? Optional.of(ships.get(ship))
                : ships.stream().findFirst();
    }
}
