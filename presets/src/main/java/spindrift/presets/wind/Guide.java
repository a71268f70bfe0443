package spindrift.presets.wind;

import spindrift.presets.form.BooleanType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Pair;
import spindrift.presets.form.PairType;
import spindrift.presets.form.Parameter;

/** Streaks that blow from the lead ship towards a target. */
public record Guide(GroupValues<Guide> values) implements Group<Guide> {
    public static final Form<Guide> FORM = new Form<>(Guide::new);

    public static final Parameter<Guide, Boolean> ON = FORM.add(
            "on", "Show streaks", BooleanType.INSTANCE, false, "Whether the guiding wind's streaks are shown.");

    public static final Parameter<Guide, Pair> TARGET = FORM.add(
            "target", "Target", PairType.POSITION, new Pair(0, -1000), "The position that the streaks blow towards.");
}
