package spindrift.presets;

import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.TextType;

/** Exempts one object from one rule. */
public record Exemption(GroupValues<Exemption> values) implements Group<Exemption> {
    public static final Form<Exemption> FORM = new Form<>(Exemption::new);

    public static final Parameter<Exemption, String> RULE =
            FORM.addRequired("rule", "Rule", TextType.INSTANCE, "", "The rule's id, such as ship-aground.");
    public static final Parameter<Exemption, String> OBJECT = FORM.addRequired(
            "object", "Object", TextType.INSTANCE, "", "The object's name in the finding, such as \"ship Lead\".");
    public static final Parameter<Exemption, String> REASON =
            FORM.addRequired("reason", "Reason", TextType.INSTANCE, "", "Why the object is allowed to break the rule.");

    public static Exemption of(String rule, String object, String reason) {
        return FORM.defaults().with(RULE, rule).with(OBJECT, object).with(REASON, reason);
    }
}
