package spindrift.presets.wind;

import java.util.List;
import spindrift.presets.curve.KeyForm;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** The mix of the ambient wind sound at one Beaufort force. */
public record MixKey(GroupValues<MixKey> values) implements Group<MixKey> {
    public static final KeyForm<MixKey> FORM = new KeyForm<>(MixKey::new);

    public static final Parameter<MixKey, Double> FORCE = FORM.position();

    public static final Parameter<MixKey, Double> LEVEL = FORM.channel(
            "level",
            "Level",
            Decibels.RMS,
            new double[] {-56, -35, -21, -10.5},
            "The mean RMS of the wind sound. Below force 0.5 it also fades to silence.");

    public static final Parameter<MixKey, Double> BREEZY = FORM.channel(
            "breezy", "Breezy", Quantity.FRACTION, new double[] {1, 1, 0.15, 0}, "This layer's share of the mix.");

    public static final Parameter<MixKey, Double> WINDY = FORM.channel(
            "windy", "Windy", Quantity.FRACTION, new double[] {0, 0.15, 1, 0.3}, "This layer's share of the mix.");

    public static final Parameter<MixKey, Double> GUSTY = FORM.channel(
            "gusty", "Gusty", Quantity.FRACTION, new double[] {0, 0, 0.2, 1}, "This layer's share of the mix.");

    public static final List<Parameter<MixKey, Double>> LAYERS = List.of(BREEZY, WINDY, GUSTY);

    public static final Parameter<MixKey, Double> OVERLAYS = FORM.channel(
            "overlays",
            "Overlays",
            Quantity.of("×", 0, 2, 0.1).limits(0, 10),
            new double[] {0.7, 0.8, 0.9, 0.9},
            "The volume of the gust and swell overlays, relative to the loops.");
}
