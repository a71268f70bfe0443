package spindrift.presets.sky;

import spindrift.presets.curve.KeyForm;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** The weather at one Beaufort force. */
public record WeatherKey(GroupValues<WeatherKey> values) implements Group<WeatherKey> {
    public static final KeyForm<WeatherKey> FORM = new KeyForm<>(WeatherKey::new);

    public static final Parameter<WeatherKey, Double> FORCE = FORM.position();
    public static final Parameter<WeatherKey, Double> CLOUD = FORM.channel(
            "cloud",
            "Cloud",
            Quantity.FRACTION,
            new double[] {0.25, 0.3, 0.45, 1},
            "From a clear sky (0) to storm overcast (1).");
    public static final Parameter<WeatherKey, Double> HAZE = FORM.channel(
            "haze",
            "Haze",
            Quantity.FRACTION,
            new double[] {0.15, 0.15, 0.25, 0.72},
            "From clear air (0) to a visibility of a few hundred metres (1).");
    public static final Parameter<WeatherKey, Double> RAIN = FORM.channel(
            "rain", "Rain", Quantity.FRACTION, new double[] {0, 0, 0, 0.7}, "From none (0) to a downpour (1).");
}
