package spindrift.presets;

import java.util.List;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.ListOf;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Values;

/** Where the wind comes from, and the sounds that it sets off. */
public record Wind(Values<Wind> values) implements Group<Wind> {
    private static final int MOST_EMITTERS = 1024;

    public static final Form<Wind> FORM = new Form<>(Wind::new);

    public static final Parameter<Wind, Double> DIRECTION = FORM.add(
            "direction",
            "Wind from",
            Quantity.BEARING,
            330.0,
            "The bearing that the wind comes from, for sails, spray, rain and streaks of foam. The waves have their own.");

    public static final Parameter<Wind, List<Emitter>> EMITTERS = FORM.add(
            "emitters",
            "Emitters",
            ListOf.of(Emitter.FORM, 0, MOST_EMITTERS),
            List.of(),
            "Sounds that play more often as the wind gets louder.");
}
