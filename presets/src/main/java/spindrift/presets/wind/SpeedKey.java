package spindrift.presets.wind;

import java.util.List;
import spindrift.presets.curve.KeyForm;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** The wind's speed at one loudness. */
public record SpeedKey(GroupValues<SpeedKey> values) implements Group<SpeedKey> {
    public static final KeyForm<SpeedKey> FORM = new KeyForm<>(
            SpeedKey::new,
            new KeyForm.Axis(
                    "rms",
                    "RMS",
                    Decibels.RMS,
                    List.of(-60.0, -48.0, -35.0, -21.0, -10.5, 0.0),
                    "The wind loudness of this key."));

    public static final Parameter<SpeedKey, Double> RMS = FORM.position();

    public static final Parameter<SpeedKey, Double> SPEED = FORM.channel(
            "speed",
            "Wind speed",
            Quantity.of("m/s", 0, 60, 1).limits(0, 120).logarithmicAbove(3),
            new double[] {0, 0.8, 4.3, 15.2, 34, 60},
            "The wind speed that acts on sails, particles and plants.");
}
