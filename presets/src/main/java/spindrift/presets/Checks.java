package spindrift.presets;

import java.util.List;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.ListType;
import spindrift.presets.form.Pair;
import spindrift.presets.form.PairType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** The settings for checking a preset: its intended forces and its exemptions. */
public record Checks(GroupValues<Checks> values) implements Group<Checks> {
    private static final int MAX_EXEMPTIONS = 4096;

    public static final Form<Checks> FORM = new Form<>(Checks::new);

    public static final Parameter<Checks, Pair> FORCES = FORM.add(
            "forces",
            "Forces",
            new PairType(Quantity.FORCE, "from", "to"),
            new Pair(0, 12),
            "The forces at which the game uses this preset. Its ships must stay afloat and upright at these forces.");
    public static final Parameter<Checks, List<Exemption>> EXEMPTIONS = FORM.add(
            "exemptions",
            "Exemptions",
            ListType.of(Exemption.FORM, 0, MAX_EXEMPTIONS),
            List.of(),
            "Objects that break a rule on purpose.");
}
