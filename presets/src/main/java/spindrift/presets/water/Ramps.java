package spindrift.presets.water;

import java.util.Map;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.ramp.Ramp;
import spindrift.presets.ramp.RampForm;

/** The three ramps that colour the water. */
public record Ramps(GroupValues<Ramps> values) implements Group<Ramps> {
    public static final Form<Ramps> FORM = Form.withKeyableSettings(Ramps::new);

    public static final Parameter<Ramps, Ramp<Rgb>> FOAM = FORM.add(
            "foam",
            "Foam",
            RampForm.ofWeights(
                            Map.of(0.0, Rgb.of(0x000000), 0.1, Rgb.of(0x4d0d0d), 0.8, Rgb.of(0xffff80)),
                            "How much of each foam map shows: red is coarse, green sparse, blue medium.")
                    .form(),
            "The look of foam, from none (0) to the densest (1).");
    public static final Parameter<Ramps, Ramp<Rgb>> TINT = FORM.add(
            "tint",
            "Tint",
            RampForm.ofColors(Map.of(0.0, Rgb.of(0x5fd0c0), 1.0, Rgb.of(0x06283d)), "The water's colour, in sRGB.")
                    .form(),
            "The water's colour, from shallows and back-lit crests (0) to deep water (1).");
    public static final Parameter<Ramps, Ramp<Double>> OPACITY = FORM.add(
            "opacity",
            "Opacity",
            RampForm.ofFractions(Map.of(0.0, 0.0, 1.0, 1.0), "0 is clear and 1 is opaque.")
                    .form(),
            "The water's opacity, from shallows and back-lit crests (0) to deep water (1).");
}
