package spindrift.presets.sea;

import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** Long, regular waves from distant weather. They are part of the keyed wave height, and do not add to it. */
public record Swell(GroupValues<Swell> values) implements Group<Swell> {
    public static final Form<Swell> FORM = Form.withKeyableSettings(Swell::new);

    public static final Parameter<Swell, Double> SHARE = FORM.add(
            "share",
            "Share",
            Quantity.FRACTION,
            0.12,
            "The swell's fraction of the sea's energy. Above about a third, it is the dominant wave.");
    public static final Parameter<Swell, Double> LENGTH = FORM.add(
            "length",
            "Length",
            Quantity.of("×", 1, 5, 0.25).limits(1, 20),
            2.0,
            "The swell's wavelength, as a multiple of the surface scale.");
    public static final Parameter<Swell, Double> ANGLE = FORM.add(
            "angle",
            "Angle",
            Quantity.of("°", -90, 90, 15),
            30.0,
            "The swell's direction, measured clockwise from the waves' direction.");
}
