package spindrift.presets.ship;

import java.util.List;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.ListType;
import spindrift.presets.form.Pair;
import spindrift.presets.form.PairType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** How a ship floats. */
public record Buoyancy(GroupValues<Buoyancy> values) implements Group<Buoyancy> {
    private static final int MAX_PAIRS = 32;

    public static final Form<Buoyancy> FORM = new Form<>(Buoyancy::new);

    public static final Parameter<Buoyancy, Double> MASS = FORM.add(
            "mass",
            "Mass",
            Quantity.of("×", 0.4, 2, 0.1).limits(0.2, 10),
            1.0,
            "The ship's mass, as a multiple of the water that its hull displaces at the waterline.");

    public static final Parameter<Buoyancy, Pair> CENTRE_OF_MASS = FORM.add(
            "centreOfMass",
            "Weight",
            new PairType(Quantity.of("m", -3, 3, 0.1).limits(-100, 100), "ahead", "up"),
            new Pair(0, 0),
            "The offset of the centre of mass. A higher one makes the ship roll more slowly and capsize sooner.");

    public static final Parameter<Buoyancy, Double> DAMPING = FORM.add(
            "damping",
            "Damping",
            Quantity.of("", 0, 1, 0.05).limits(0, 2),
            0.22,
            "How quickly bobbing decays: 1 stops it with no overshoot.");

    public static final Parameter<Buoyancy, List<SpherePair>> SPHERES = FORM.add(
            "spheres",
            "Spheres",
            ListType.of(SpherePair.FORM, 0, MAX_PAIRS),
            List.of(),
            "The buoyancy spheres. If there are none, they are fitted to the hull automatically.");
}
