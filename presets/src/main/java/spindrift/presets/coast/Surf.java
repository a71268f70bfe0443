package spindrift.presets.coast;

import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** The foam along a coast. */
public record Surf(GroupValues<Surf> values) implements Group<Surf> {
    public static final Form<Surf> FORM = Form.withKeyableSettings(Surf::new);

    public static final Parameter<Surf, Double> AMOUNT = FORM.add(
            "amount", "Amount", Quantity.of("×", 0, 2, 0.1).limits(0, 10), 1.0, "How dense the coastal foam is.");
    public static final Parameter<Surf, Double> WIDTH = FORM.add(
            "width",
            "Width",
            Quantity.of("m", 5, 150, 5).limits(1, 2000),
            40.0,
            "How far the foam extends from the waterline.");
    public static final Parameter<Surf, Double> BREAKUP =
            FORM.add("breakup", "Break-up", Quantity.FRACTION, 0.6, "How much noise breaks the foam into patches.");
    public static final Parameter<Surf, Double> SAMPLES = FORM.add(
            "samples",
            "Samples",
            Quantity.of("", 128, 1024, 64).limits(32, 2048).wholeNumbers(),
            512.0,
            "The number of terrain samples along the longer side, used to find the waterline.");
}
