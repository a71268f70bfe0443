package spindrift.preview.ship;

import spindrift.presets.form.Span;
import spindrift.presets.ship.Sails;

/**
 * The artist's hand on one ship. Broadsides and barrels are counted, so that none is lost when one helm replaces another.
 *
 * @param ship its place in the preset's list; −1 while nobody steers
 * @param rudder from −1, hard to port, to 1
 * @param side where the guns point, or last did: −1 to port, 1 to starboard
 * @param range how far they are laid to shoot, m
 */
public record Helm(
        int ship, double rudder, Sails sails, int side, boolean aiming, double range, int broadsides, int jettisons) {
    public static final Helm NONE = new Helm(-1, 0, Sails.FULL, 1, false, 90, 0, 0);

    private static final Span RANGES = new Span(20, 400);

    public boolean isTaken() {
        return ship >= 0;
    }

    public Helm takenOn(int index, Sails carried) {
        return new Helm(index, 0, carried, side, false, range, broadsides, jettisons);
    }

    public Helm left() {
        return takenOn(-1, sails);
    }

    public Helm steering(double angle) {
        return new Helm(ship, angle, sails, side, aiming, range, broadsides, jettisons);
    }

    public Helm carrying(Sails set) {
        return new Helm(ship, rudder, set, side, aiming, range, broadsides, jettisons);
    }

    public Helm aimingTo(int towards) {
        return new Helm(ship, rudder, sails, towards, true, range, broadsides, jettisons);
    }

    public Helm rangedBy(double factor) {
        return new Helm(ship, rudder, sails, side, aiming, RANGES.clamp(range * factor), broadsides, jettisons);
    }

    public Helm fired() {
        return new Helm(ship, rudder, sails, side, false, range, broadsides + 1, jettisons);
    }

    /** With barrels and planks thrown overboard. */
    public Helm jettisoned() {
        return new Helm(ship, rudder, sails, side, aiming, range, broadsides, jettisons + 1);
    }
}
