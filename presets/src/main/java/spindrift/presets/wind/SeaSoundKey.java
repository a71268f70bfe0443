package spindrift.presets.wind;

import spindrift.presets.curve.KeyForm;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** The sea's own sound at one Beaufort force. */
public record SeaSoundKey(GroupValues<SeaSoundKey> values) implements Group<SeaSoundKey> {
    public static final KeyForm<SeaSoundKey> FORM = new KeyForm<>(SeaSoundKey::new);

    public static final Parameter<SeaSoundKey, Double> FORCE = FORM.position();

    public static final Parameter<SeaSoundKey, Double> LEVEL = FORM.channel(
            "level",
            "Level",
            Decibels.RMS,
            new double[] {-56, -39, -26, -17},
            "The mean RMS of the sea's sound. The meter does not hear it, so it moves nothing.");
    public static final Parameter<SeaSoundKey, Double> ROUGH = FORM.channel(
            "rough",
            "Rough",
            Quantity.FRACTION,
            new double[] {0, 0.1, 0.8, 1},
            "The rough loop's share of the power. The calm loop has the rest.");
}
