package spindrift.presets.ship;

import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** A buoyancy sphere to starboard, and its mirror image to port. */
public record SpherePair(GroupValues<SpherePair> values) implements Group<SpherePair> {
    public static final Form<SpherePair> FORM = new Form<>(SpherePair::new);

    public static final Parameter<SpherePair, Double> FORWARD = FORM.add(
            "forward",
            "Forward",
            Quantity.of("m", -25, 25, 0.5).limits(-300, 300),
            0.0,
            "How far ahead of midships the spheres are.");

    public static final Parameter<SpherePair, Double> OUT = FORM.add(
            "out",
            "Sideways",
            Quantity.of("m", 0, 8, 0.25).limits(0, 100),
            1.0,
            "The distance of each sphere from the centre line. A larger distance resists rolling more.");

    public static final Parameter<SpherePair, Double> UP = FORM.add(
            "up",
            "Up",
            Quantity.of("m", -5, 5, 0.25).limits(-100, 100),
            0.0,
            "The height of the spheres' centres above the waterline.");

    public static final Parameter<SpherePair, Double> RADIUS = FORM.add(
            "radius", "Radius", Quantity.of("m", 0.1, 8, 0.1).limits(0.05, 100), 1.0, "The radius of each sphere.");
}
