package spindrift.presets;

import java.util.List;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.ListOf;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Text;
import spindrift.presets.form.Values;

/** A sound that plays more often as the wind gets louder. */
public record Emitter(Values<Emitter> values) implements Group<Emitter> {
    private static final int MOST_ROWS = 256;

    public static final Form<Emitter> FORM = new Form<>(Emitter::new);

    public static final Parameter<Emitter, String> NAME =
            FORM.add("name", "Name", Text.KIND, "Emitter", "What this emitter is called.");
    public static final Parameter<Emitter, List<EmitterRow>> TABLE = FORM.add(
            "table",
            "Table",
            ListOf.of(EmitterRow.FORM, 1, MOST_ROWS).sortedByDistinct(EmitterRow.RMS),
            List.of(EmitterRow.of(-40, 20, 30), EmitterRow.of(-6, 2, 6)),
            "The wait between plays at each loudness of the wind.");
}
