package spindrift.presets;

import java.util.List;
import spindrift.presets.curve.KeyForm;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.sky.Sky;

/** The weather at one moment of a storm. */
public record StormKey(GroupValues<StormKey> values) implements Group<StormKey> {
    public static final KeyForm<StormKey> FORM = new KeyForm<>(
            StormKey::new,
            new KeyForm.Axis(
                    "time",
                    "Time",
                    Quantity.of("s", 0, 180, 10).limits(0, 7200),
                    List.of(0.0, 120.0),
                    "The time of this key."));

    private static final Quantity UNWRAPPED_BEARING =
            Quantity.of("°", 0, 360, 15).limits(-360, 720);

    public static final Parameter<StormKey, Double> TIME = FORM.position();

    public static final Parameter<StormKey, Double> FORCE = FORM.channel(
            "force",
            "Force",
            Quantity.FORCE,
            new double[] {3, 10},
            "The Beaufort force, which overrides the preset's.");

    public static final Parameter<StormKey, Double> WIND_DIRECTION = FORM.channel(
            "windDirection",
            "Wind from",
            UNWRAPPED_BEARING,
            new double[] {330, 330},
            "The bearing that the wind comes from. To turn through north, use values above 360.");

    public static final Parameter<StormKey, Double> SUN_DIRECTION = FORM.channel(
            "sunDirection", "Sun from", UNWRAPPED_BEARING, new double[] {272, 272}, "The bearing of the sun.");

    public static final Parameter<StormKey, Double> SUN_HEIGHT = FORM.channel(
            "sunHeight",
            "Sun height",
            Quantity.of(Sky.SUN_HEIGHT),
            new double[] {28, 28},
            "The sun's angle above the horizon.");
}
