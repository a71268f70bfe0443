package spindrift.presets.sea;

import spindrift.presets.curve.Keyframes;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** The shape of the waves. */
public record Sea(GroupValues<Sea> values) implements Group<Sea> {
    public static final Form<Sea> FORM = new Form<>(Sea::new);

    public static final Parameter<Sea, Double> SEED = FORM.add(
            "seed",
            "Seed",
            Quantity.of("", 0, 100, 1)
                    .limits(Integer.MIN_VALUE, Integer.MAX_VALUE)
                    .wholeNumbers(),
            1.0,
            "The random seed. Each seed gives different waves with the same statistics.");
    public static final Parameter<Sea, Double> DIRECTION =
            FORM.add("direction", "Waves from", Quantity.BEARING, 330.0, "The bearing that the waves come from.");
    public static final Parameter<Sea, Double> SPREAD = FORM.add(
            "spread",
            "Spread",
            Quantity.of("°", 5, 60, 5),
            25.0,
            "The directional spread of the dominant waves: low gives long crests, high a confused sea.");
    public static final Parameter<Sea, Double> RIPPLES = FORM.add(
            "ripples",
            "Ripples",
            Quantity.of("×", 0, 2, 0.1).limits(0, 3),
            1.0,
            "The strength of the short waves on top of the long ones.");
    public static final Parameter<Sea, Swell> SWELL =
            FORM.add("swell", "Swell", Swell.FORM, "Long, regular waves from distant weather.");
    public static final Keyframes<Sea, SeaKey> KEYS = Keyframes.add(FORM, SeaKey.FORM);
}
