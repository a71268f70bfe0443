package spindrift.presets.wind;

import java.util.List;
import spindrift.presets.curve.Keyframes;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** The wind bed, and the meter that turns its loudness into the wind. */
public record WindSound(GroupValues<WindSound> values) implements Group<WindSound> {
    public static final Form<WindSound> FORM = new Form<>(WindSound::new);

    private static final Quantity SECONDS =
            Quantity.of("s", 0, 3, 0.05).limits(0, 60).logarithmicAbove(0.1);

    public static final Parameter<WindSound, Double> MASTER = FORM.add(
            "master",
            "Master gain",
            Decibels.GAIN,
            -11.0,
            "The volume of all sound. It comes after the meter, so it moves nothing.");

    public static final Parameter<WindSound, Listener> LISTENER = FORM.add(
            "listener",
            "Listener",
            new EnumType<>(Listener.class),
            Listener.SHIP,
            "Where the wind is heard, for zones and height.");

    public static final Parameter<WindSound, Double> ATTACK =
            FORM.add("attack", "Attack", SECONDS, 0.15, "How long the meter takes to follow a rise.");

    public static final Parameter<WindSound, Double> RELEASE =
            FORM.add("release", "Release", SECONDS, 0.5, "How long it takes to follow a fall.");

    public static final Parameter<WindSound, Double> ALOFT = FORM.add(
            "aloft",
            "Aloft",
            Quantity.of("", 0, 4, 0.5).limits(-12, 12),
            1.5,
            "How many forces stronger the wind sounds to a listener high up.");

    public static final Parameter<WindSound, Double> ALOFT_HEIGHT = FORM.add(
            "aloftHeight",
            "Aloft at",
            Quantity.of("m", 20, 1000, 10).limits(11, 10_000).logarithmicAbove(10),
            200.0,
            "The height at which that is reached. It begins at 10 m.");

    public static final Parameter<WindSound, WindLayer> BREEZY =
            FORM.add("breezy", "Breezy", WindLayer.FORM, "The sounds of a light wind.");

    public static final Parameter<WindSound, WindLayer> WINDY =
            FORM.add("windy", "Windy", WindLayer.FORM, "The sounds of a strong one.");

    public static final Parameter<WindSound, WindLayer> GUSTY =
            FORM.add("gusty", "Gusty", WindLayer.FORM, "The sounds of a storm.");

    public static final List<Parameter<WindSound, WindLayer>> LAYERS = List.of(BREEZY, WINDY, GUSTY);

    public static final Keyframes<WindSound, MixKey> KEYS = Keyframes.add(FORM, MixKey.FORM);
}
