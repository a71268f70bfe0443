package spindrift.presets.coast;

import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Pair;
import spindrift.presets.form.PairType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Range;
import spindrift.presets.form.TextType;

/** A box of probes that each store how much of the sky they see. Where boxes overlap, the finer one counts. */
public record ProbeBox(GroupValues<ProbeBox> values) implements Group<ProbeBox> {
    public static final Form<ProbeBox> FORM = new Form<>(ProbeBox::new);

    private static final Quantity SIDE =
            Quantity.of("m", 10, 2000, 10).limits(1, 100_000).logarithmicAbove(10);
    private static final Quantity PROBES_ACROSS = Quantity.of("", 2, 128, 2).wholeNumbers();

    public static final Parameter<ProbeBox, String> NAME =
            FORM.add("name", "Name", TextType.INSTANCE, "Probes", "The name of this box.");

    public static final Parameter<ProbeBox, Pair> POSITION = FORM.add(
            "position", "Position", PairType.POSITION, new Pair(0, 0), "The centre of the box, seen from above.");

    public static final Parameter<ProbeBox, Pair> SIZE = FORM.add(
            "size",
            "Size",
            new PairType(SIDE, "x", "z"),
            new Pair(200, 200),
            "The lengths of the box's horizontal sides.");

    public static final Parameter<ProbeBox, Double> BOTTOM = FORM.add(
            "bottom",
            "Bottom",
            Quantity.of("m", -20, 200, 1).limits(-12_000, 9000),
            0.0,
            "The height of the lowest probes above the sea.");

    public static final Parameter<ProbeBox, Double> HEIGHT = FORM.add(
            "height",
            "Height",
            Quantity.of("m", 5, 300, 5).limits(1, 10_000),
            40.0,
            "The distance from the lowest probes to the highest.");

    public static final Parameter<ProbeBox, Double> PROBES_X =
            FORM.add("probesX", "Probes in x", PROBES_ACROSS, 64.0, "The number of probes along x.");

    public static final Parameter<ProbeBox, Double> PROBES_Y = FORM.add(
            "probesY",
            "Probes in y",
            Quantity.of("", 2, 32, 1).wholeNumbers(),
            12.0,
            "The number of probes from bottom to top.");

    public static final Parameter<ProbeBox, Double> PROBES_Z =
            FORM.add("probesZ", "Probes in z", PROBES_ACROSS, 64.0, "The number of probes along z.");

    /** Returns the box's extent along x, m. */
    public Range xs() {
        return around(get(POSITION).first(), get(SIZE).first());
    }

    public Range ys() {
        return new Range(get(BOTTOM), get(BOTTOM) + get(HEIGHT));
    }

    public Range zs() {
        return around(get(POSITION).second(), get(SIZE).second());
    }

    private static Range around(double centre, double size) {
        return new Range(centre - size / 2, centre + size / 2);
    }
}
