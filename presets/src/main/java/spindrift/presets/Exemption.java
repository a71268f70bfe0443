package spindrift.presets;

import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.TextType;

/** Lets one object break one rule. */
public record Exemption(GroupValues<Exemption> values) implements Group<Exemption> {
    public static final Form<Exemption> FORM = new Form<>(Exemption::new);

    public static final Parameter<Exemption, String> RULE =
            FORM.addRequired("rule", "Rule", TextType.KIND, "", "The rule's id, such as ship-aground.");
    public static final Parameter<Exemption, String> OBJECT =
            FORM.addRequired("object", "Object", TextType.KIND, "", "As the finding names it, such as \"ship Lead\".");
    public static final Parameter<Exemption, String> REASON =
            FORM.addRequired("reason", "Reason", TextType.KIND, "", "Why that is right, for whoever finds it later.");

    public static Exemption of(String rule, String object, String reason) {
        return FORM.defaults().with(RULE, rule).with(OBJECT, object).with(REASON, reason);
    }
}
