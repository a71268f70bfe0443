package spindrift.presets.water;

import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** How the water looks to a camera that is in it. Its colours come from the tint ramp. */
public record Underwater(GroupValues<Underwater> values) implements Group<Underwater> {
    public static final Form<Underwater> FORM = Form.withKeyableSettings(Underwater::new);

    private static final Quantity STRENGTH = Quantity.of("×", 0, 2, 0.1).limits(0, 10);

    public static final Parameter<Underwater, Double> VISIBILITY = FORM.add(
            "visibility",
            "Visibility",
            Quantity.of("m", 2, 150, 1).limits(0.5, 1000).logarithmicAbove(1),
            60.0,
            "How far a camera under water sees. Colours that the tint ramp lacks fade sooner.");
    public static final Parameter<Underwater, Double> SHAFTS = FORM.add(
            "shafts", "Light shafts", STRENGTH, 1.0, "The strength of the beams of sunlight that the waves focus.");
    public static final Parameter<Underwater, Double> MENISCUS = FORM.add(
            "meniscus", "Meniscus", STRENGTH, 1.0, "The width of the line where the surface crosses the lens.");
}
