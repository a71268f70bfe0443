package spindrift.presets;

import spindrift.presets.form.Choice;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.Pair;
import spindrift.presets.form.PairOf;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Text;
import spindrift.presets.form.Values;

/** A test ship, and where it lies. */
public record Ship(Values<Ship> values) implements Group<Ship> {
    public static final Form<Ship> FORM = new Form<>(Ship::new);

    public static final Parameter<Ship, String> NAME =
            FORM.add("name", "Name", Text.KIND, "Lead", "What this ship is called.");
    public static final Parameter<Ship, Hull> HULL =
            FORM.add("hull", "Hull", new Choice<>(Hull.class), Hull.BRIG, "Which of the built-in ships this is.");
    public static final Parameter<Ship, Pair> POSITION = FORM.add(
            "position",
            "Position",
            new PairOf(Quantity.of("m", -300, 300, 10).limits(-50_000, 50_000), "x", "z"),
            new Pair(0, 0),
            "Where the ship lies.");
    public static final Parameter<Ship, Double> HEADING =
            FORM.add("heading", "Heading", Quantity.BEARING, 90.0, "The bearing that the bow points to.");
}
