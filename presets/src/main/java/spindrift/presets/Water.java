package spindrift.presets;

import spindrift.presets.color.Rgb;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.HexColor;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Values;

/** How the surface takes the light. */
public record Water(Values<Water> values) implements Group<Water> {
    public static final Form<Water> FORM = new Form<>(Water::new);

    private static final Quantity STRENGTH = Quantity.of("×", 0, 2, 0.1).limits(0, 10);

    public static final Parameter<Water, Double> REFLECTION =
            FORM.add("reflection", "Reflection", STRENGTH, 1.0, "How strongly the sky and ships are mirrored.");
    public static final Parameter<Water, Double> GLITTER =
            FORM.add("glitter", "Sun glitter", STRENGTH, 1.0, "How strongly the sun is mirrored.");
    public static final Parameter<Water, Double> GLOW =
            FORM.add("glow", "Crest glow", STRENGTH, 1.0, "How much light comes through the crests.");
    public static final Parameter<Water, Rgb> BED_COLOR = FORM.add(
            "bedColor",
            "Sea bed",
            HexColor.KIND,
            Rgb.of(0xc8b88a),
            "The colour of the bottom, which shows where the opacity ramp is under 1.");
    public static final Parameter<Water, Double> FOAM_SIZE = FORM.add(
            "foamSize",
            "Foam size",
            Quantity.of("m", 4, 80, 1).limits(0.5, 500).logarithmicAbove(1),
            24.0,
            "The width of sea that the foam maps cover before they repeat.");
}
