package spindrift.presets.water;

import spindrift.presets.color.Rgb;
import spindrift.presets.form.ColorType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** How the water surface is shaded. */
public record Water(GroupValues<Water> values) implements Group<Water> {
    public static final Form<Water> FORM = Form.withKeyableSettings(Water::new);

    private static final Quantity STRENGTH = Quantity.of("×", 0, 2, 0.1).limits(0, 10);

    public static final Parameter<Water, Double> DIFFUSE =
            FORM.add("diffuse", "Diffuse", STRENGTH, 1.0, "The strength of diffuse sunlight on the water.");
    public static final Parameter<Water, Double> GLITTER =
            FORM.add("glitter", "Sun glitter", STRENGTH, 1.0, "The strength of the sun's specular reflection.");
    public static final Parameter<Water, Double> DETAIL =
            FORM.add("detail", "Normal detail", STRENGTH, 1.0, "How strongly the finest ripples change the normals.");
    public static final Parameter<Water, Double> CRISPNESS = FORM.add(
            "crispness",
            "Crisp chop",
            STRENGTH,
            1.0,
            "How sharp the ridges of the short waves look. It does not move the water.");
    public static final Parameter<Water, Double> SPARKLE = FORM.add(
            "sparkle",
            "Sparkle",
            Quantity.of("", 0, 1, 0.1),
            0.8,
            "How much the sun's glitter breaks up into single glints.");
    public static final Parameter<Water, Double> REFLECTION =
            FORM.add("reflection", "Reflection", STRENGTH, 1.0, "How strongly the sky, ships and land are reflected.");
    public static final Parameter<Water, Double> REFRACTION = FORM.add(
            "refraction", "Refraction", STRENGTH, 1.0, "How much the waves distort the sea bed and the light on it.");
    public static final Parameter<Water, Double> GLOW =
            FORM.add("glow", "Crest glow", STRENGTH, 1.0, "How much light comes through the crests.");
    public static final Parameter<Water, Double> SPRAY =
            FORM.add("spray", "Spindrift", STRENGTH, 1.0, "How much spray a gale blows off the breaking crests.");
    public static final Parameter<Water, Double> FOAM_RELIEF =
            FORM.add("foamRelief", "Foam relief", STRENGTH, 1.0, "How lumpy a fresh whitecap is.");
    public static final Parameter<Water, Double> STREAKS =
            FORM.add("streaks", "Foam streaks", STRENGTH, 1.0, "How much of the old foam a gale draws out into lines.");
    public static final Parameter<Water, Double> BUBBLES =
            FORM.add("bubbles", "Bubbles", STRENGTH, 1.0, "How much the air under a whitecap lightens the water.");
    public static final Parameter<Water, Rgb> FOAM_COLOR =
            FORM.add("foamColor", "Foam colour", ColorType.INSTANCE, Rgb.WHITE, "The colour of foam and spray.");
    public static final Parameter<Water, Rgb> BED_COLOR = FORM.add(
            "bedColor",
            "Sand",
            ColorType.INSTANCE,
            Rgb.of(0xd9c9a0),
            "The colour of beaches and of the sea bed, which shows where the opacity ramp is below 1.");
    public static final Parameter<Water, Layers> LAYERS =
            FORM.add("layers", "Layers", Layers.FORM, "Which of the water's shading layers are switched on.");
    public static final Parameter<Water, FoamMaps> FOAM_MAPS =
            FORM.add("foamMaps", "Foam maps", FoamMaps.FORM, "The three textures that the foam ramp blends.");
    public static final Parameter<Water, Underwater> UNDERWATER =
            FORM.add("underwater", "Under water", Underwater.FORM, "How the water looks from below its surface.");
}
