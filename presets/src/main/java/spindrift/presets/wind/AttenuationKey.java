package spindrift.presets.wind;

import java.util.List;
import spindrift.presets.curve.KeyForm;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** How loud an emitter is at one distance. */
public record AttenuationKey(GroupValues<AttenuationKey> values) implements Group<AttenuationKey> {
    public static final KeyForm<AttenuationKey> FORM = new KeyForm<>(
            AttenuationKey::new,
            new KeyForm.Axis(
                    "distance",
                    "Distance",
                    Quantity.of("m", 0, 1000, 10).limits(0, 20_000).logarithmicAbove(10),
                    List.of(20.0, 40.0, 80.0, 160.0, 400.0, 1000.0),
                    "The distance from the listener."));

    public static final Parameter<AttenuationKey, Double> DISTANCE = FORM.position();

    public static final Parameter<AttenuationKey, Double> GAIN = FORM.channel(
            "gain",
            "Gain",
            Quantity.of("dB", -60, 6, 1).limits(-120, 24),
            new double[] {0, -6, -12, -18, -26, -34},
            "The gain at this distance.");
}
