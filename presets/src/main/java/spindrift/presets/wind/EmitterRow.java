package spindrift.presets.wind;

import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Pair;
import spindrift.presets.form.PairType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Range;

/** How long an emitter waits between plays at one loudness of the wind. */
public record EmitterRow(GroupValues<EmitterRow> values) implements Group<EmitterRow> {
    public static final Quantity WAIT = Quantity.of("s", 0.1, 60, 1).limits(0.01, 3600);

    public static final Form<EmitterRow> FORM = new Form<>(EmitterRow::new);

    public static final Parameter<EmitterRow, Double> RMS =
            FORM.addRequired("rms", "RMS", Decibels.RMS, -20.0, "The wind's loudness, relative to full scale.");
    public static final Parameter<EmitterRow, Pair> INTERVAL = FORM.addRequired(
            "interval",
            "Interval",
            new PairType(WAIT, "shortest", "longest"),
            new Pair(10, 20),
            "The range of waits between plays.");

    /** Returns the shortest and longest wait in seconds, whichever order they were written in. */
    public Range waits() {
        return get(INTERVAL).toRange();
    }

    public static EmitterRow of(double rms, double shortest, double longest) {
        return FORM.defaults().with(RMS, rms).with(INTERVAL, new Pair(shortest, longest));
    }
}
