package spindrift.presets.sea;

import java.util.List;
import spindrift.presets.curve.Keyframes;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.ListType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** The shape of the waves. */
public record Sea(GroupValues<Sea> values) implements Group<Sea> {
    private static final int MAX_SWELLS = 4;
    private static final int MAX_EQUALISER_POINTS = 64;

    public static final Form<Sea> FORM = Form.withKeyableSettings(Sea::new);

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
    public static final Parameter<Sea, Double> PEAKS = FORM.add(
            "peaks",
            "Peaked crests",
            Quantity.of("", 0, 2, 0.1).limits(0, 3),
            0.0,
            "Extra choppiness for the dominant waves alone, which gives them sharp crests and long troughs.");
    public static final Parameter<Sea, Double> LEAN = FORM.add(
            "lean",
            "Crest lean",
            Quantity.of("", 0, 2, 0.1).limits(0, 3),
            0.0,
            "How far crests lean forward: the metres that the water moves for each metre of its height.");
    public static final Parameter<Sea, Double> GROUPS = FORM.add(
            "groups",
            "Wave groups",
            Quantity.of("", 0, 2, 0.1).limits(0, 3),
            0.0,
            "How much the dominant waves come in sets. It narrows the peak of the spectrum.");
    public static final Parameter<Sea, Swell> SWELL = FORM.add(
            "swell",
            "Relative swell",
            Swell.FORM,
            "A swell that takes a share of the keyed height, and grows with it.");
    public static final Parameter<Sea, List<SwellSystem>> SWELLS = FORM.add(
            "swells",
            "Swells",
            ListType.of(SwellSystem.FORM, 0, MAX_SWELLS),
            List.of(),
            "Swells with a height and a period of their own, which add to the keyed wind sea.");

    public static final Parameter<Sea, List<EqualiserPoint>> EQUALISER = FORM.add(
            "equaliser",
            "Equaliser",
            ListType.of(EqualiserPoint.FORM, 0, MAX_EQUALISER_POINTS).sortedByDistinct(EqualiserPoint.WAVELENGTH),
            List.of(),
            "The wind sea's gain over wavelength; empty is flat. The keyed height still holds.");

    public static final Keyframes<Sea, SeaKey> KEYS = Keyframes.add(FORM, SeaKey.FORM);
}
