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

    public static final Parameter<Buoyancy, Double> DISPLACEMENT = FORM.add(
            "displacement",
            "Displacement",
            Quantity.of("t", 0, 5000, 10)
                    .limits(0, 1_000_000)
                    .logarithmicAbove(1)
                    .zeroForAutomatic(),
            0.0,
            "What the ship weighs at its waterline; 0 takes it from the hull's shape. A heavier ship floats as high, but is slower to speed up, turn and roll.");
    public static final Parameter<Buoyancy, Double> MASS = FORM.add(
            "mass",
            "Load",
            Quantity.of("×", 0.4, 2, 0.1).limits(0.2, 10),
            1.0,
            "The ship's mass, as a multiple of its displacement. A greater one makes it lie deeper.");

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
