package spindrift.presets.coast;

import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** The waves that shoal, break and run up a coast. At 1, each setting follows the physics. */
public record Breakers(GroupValues<Breakers> values) implements Group<Breakers> {
    private static final Quantity FACTOR = Quantity.of("×", 0, 2, 0.1).limits(0, 4);

    public static final Form<Breakers> FORM = Form.withKeyableSettings(Breakers::new);

    public static final Parameter<Breakers, Double> SIZE = FORM.add(
            "size",
            "Size",
            FACTOR,
            1.0,
            "The height of the waves in the shallows. Bigger ones break further out; at 0 the sea only dies down.");
    public static final Parameter<Breakers, Double> STEEPNESS =
            FORM.add("steepness", "Steepness", FACTOR, 1.0, "How far a breaking crest leans and throws its lip.");
    public static final Parameter<Breakers, Double> FOAM =
            FORM.add("foam", "White water", FACTOR, 1.0, "How much foam and spray a breaker makes.");
    public static final Parameter<Breakers, Double> RUN_UP =
            FORM.add("runUp", "Run-up", FACTOR, 1.0, "How high a broken wave runs up the shore.");
    public static final Parameter<Breakers, Double> SHELTER =
            FORM.add("shelter", "Shelter", Quantity.FRACTION, 1.0, "How much land calms the water in its lee.");
    public static final Parameter<Breakers, Double> LOUDNESS =
            FORM.add("loudness", "Loudness", FACTOR, 1.0, "The gain on the sound of the breakers.");
}
