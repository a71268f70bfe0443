package spindrift.presets.coast;

import java.util.List;
import java.util.Locale;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** The trees and grass of a coast, and how they sway. A tree bends at three levels: trunk, branch and twig. */
public record Plants(GroupValues<Plants> values) implements Group<Plants> {
    public static final Form<Plants> FORM = new Form<>(Plants::new);

    public static final Parameter<Plants, Double> TREES =
            FORM.add("trees", "Trees", Quantity.FRACTION, 0.5, "The fraction of gently sloping ground that has trees.");

    public static final Parameter<Plants, Double> GRASS = FORM.add(
            "grass",
            "Tall grass",
            Quantity.FRACTION,
            0.7,
            "The density of grass tufts. They are drawn near the camera, and sway like twigs.");

    /** The trunk, branch and twig levels, in that order. */
    public static final List<Level> LEVELS =
            List.of(level("Trunk", 14, 0.35), level("Branch", 26, 0.5), level("Twig", 45, 0.7));

    public static final Parameter<Plants, Double> FLUTTER = FORM.add(
            "flutter",
            "Leaf flutter",
            Quantity.of("×", 0, 2, 0.1).limits(0, 10),
            1.0,
            "How much the leaves flutter, mainly at their tips.");

    /** The bending parameters of one level. */
    public record Level(Parameter<Plants, Double> range, Parameter<Plants, Double> elasticity) {}

    private static Level level(String part, double range, double elasticity) {
        String name = part.toLowerCase(Locale.ROOT);
        return new Level(
                FORM.add(
                        name + "Range",
                        part + " range",
                        Quantity.of("°", 0, 90, 5),
                        range,
                        "How far the strongest wind bends a " + name + "."),
                FORM.add(
                        name + "Elasticity",
                        part + " spring",
                        Quantity.FRACTION,
                        elasticity,
                        "How far a " + name + " oscillates around its bent position."));
    }
}
