package spindrift.presets;

import java.util.List;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.ListOf;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Values;

/** The sounds that the wind sets off. */
public record Wind(Values<Wind> values) implements Group<Wind> {
    private static final int MOST_EMITTERS = 1024;

    public static final Form<Wind> FORM = new Form<>(Wind::new);

    public static final Parameter<Wind, List<Emitter>> EMITTERS = FORM.add(
            "emitters",
            "Emitters",
            ListOf.of(Emitter.FORM, 0, MOST_EMITTERS),
            List.of(),
            "Sounds that play more often as the wind gets louder.");
}
