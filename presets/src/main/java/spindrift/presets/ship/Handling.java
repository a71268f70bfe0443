package spindrift.presets.ship;

import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** How a ship sails and turns. */
public record Handling(GroupValues<Handling> values) implements Group<Handling> {
    private static final Quantity FACTOR =
            Quantity.of("×", 0.2, 4, 0.1).limits(0.05, 10).logarithmicAbove(0.2);

    public static final Form<Handling> FORM = new Form<>(Handling::new);

    public static final Parameter<Handling, Double> SAIL_POWER = FORM.add(
            "sailPower",
            "Sail power",
            FACTOR.limits(0, 10),
            1.0,
            "How hard the wind drives and heels the ship. Reefed sails give 42 % of it.");
    public static final Parameter<Handling, Double> FORWARD_DRAG = FORM.add(
            "forwardDrag",
            "Forward drag",
            FACTOR,
            1.0,
            "The water's resistance to sailing ahead. More lowers the top speed, and stops the ship sooner.");
    public static final Parameter<Handling, Double> SIDE_DRAG = FORM.add(
            "sideDrag",
            "Side drag",
            FACTOR,
            1.0,
            "The water's resistance to moving sideways. With less, the ship drifts to leeward and skids in a turn.");
    public static final Parameter<Handling, Double> RUDDER = FORM.add(
            "rudder", "Rudder", FACTOR, 1.0, "The rudder's strength: how quickly the ship starts and stops turning.");
    public static final Parameter<Handling, Double> TURN_RATE = FORM.add(
            "turnRate",
            "Turn rate",
            Quantity.of("°/s", 0, 45, 1).limits(0, 90).zeroForAutomatic(),
            0.0,
            "The rate that full rudder aims for, under way with reefed sails; 0 derives it from the ship's length and displacement.");
    public static final Parameter<Handling, Double> FULL_SAIL_TURN = FORM.add(
            "fullSailTurn",
            "Under full sail",
            Quantity.of("×", 0.1, 1, 0.05),
            0.55,
            "The share of the turn rate that is left under full sail.");
}
