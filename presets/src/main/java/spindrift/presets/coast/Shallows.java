package spindrift.presets.coast;

import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** Where the water counts as shallow. */
public record Shallows(GroupValues<Shallows> values) implements Group<Shallows> {
    public static final Form<Shallows> FORM = new Form<>(Shallows::new);

    public static final Parameter<Shallows, Double> DEPTH = FORM.add(
            "depth",
            "Deep at",
            Quantity.of("m", 1, 80, 1).limits(0.1, 2000).logarithmicAbove(1),
            16.0,
            "The depth at which the tint and opacity ramps reach their deep end.");
    public static final Parameter<Shallows, Double> DISTANCE = FORM.add(
            "distance",
            "Offshore at",
            Quantity.of("m", 0, 500, 10).limits(0, 10_000),
            120.0,
            "Within this distance of the shore, water is shaded as if it were shallower.");
    public static final Parameter<Shallows, Double> LOD_DISTANCE = FORM.add(
            "lodDistance",
            "Opaque at",
            Quantity.of("m", 50, 1500, 50).limits(20, 20_000),
            400.0,
            "The distance from shore at which clear water (LOD 0) has blended into opaque water (LOD 1).");
}
