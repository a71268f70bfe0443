package spindrift.presets.sea;

import java.util.List;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** Long, even waves from distant weather, in absolute units. They add to the keyed wind sea. */
public record SwellSystem(GroupValues<SwellSystem> values) implements Group<SwellSystem> {
    public static final Form<SwellSystem> FORM = Form.withKeyableSettings(SwellSystem::new);

    public static final Parameter<SwellSystem, Double> HEIGHT = FORM.add(
            "height",
            "Height",
            Quantity.of("m", 0, 8, 0.1).limits(0, 30),
            1.0,
            "The significant height of this swell alone.");

    public static final Parameter<SwellSystem, Double> PERIOD = FORM.add(
            "period",
            "Period",
            Quantity.of("s", 4, 22, 0.5).limits(1, 26),
            12.0,
            "The peak period. A swell of 14 s is 306 m long.");

    public static final Parameter<SwellSystem, Double> DIRECTION =
            FORM.add("direction", "Swell from", Quantity.BEARING, 270.0, "The bearing that this swell comes from.");

    public static final Parameter<SwellSystem, Double> SPREAD = FORM.add(
            "spread",
            "Spread",
            Quantity.of("°", 3, 45, 1).limits(2, 60),
            10.0,
            "How far its waves stray from their direction: low gives long, even ridges.");

    /** Returns the significant height of a wind sea with some swells on it. Independent waves add by their variances. */
    public static double totalHeight(double windSeaHeight, List<SwellSystem> swells) {
        return swells.stream().mapToDouble(swell -> swell.get(HEIGHT)).reduce(windSeaHeight, Math::hypot);
    }
}
