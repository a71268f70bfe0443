package spindrift.presets.wind;

import java.util.List;
import spindrift.presets.curve.Keyframes;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** The ambient wind sound, and the meter that converts its loudness into wind strength. */
public record WindSound(GroupValues<WindSound> values) implements Group<WindSound> {
    public static final Form<WindSound> FORM = new Form<>(WindSound::new);

    private static final Quantity SECONDS =
            Quantity.of("s", 0, 3, 0.05).limits(0, 60).logarithmicAbove(0.1);

    public static final Parameter<WindSound, Double> MASTER = FORM.add(
            "master",
            "Master gain",
            Decibels.GAIN,
            -11.0,
            "The volume of all sound. It is applied after the meter, so it does not change the wind.");

    public static final Parameter<WindSound, Listener> LISTENER = FORM.add(
            "listener",
            "Listener",
            new EnumType<>(Listener.class),
            Listener.SHIP,
            "The position of the listener, which decides the zone and altitude that are heard.");

    public static final Parameter<WindSound, Double> ATTACK =
            FORM.add("attack", "Attack", SECONDS, 0.15, "How long the meter takes to follow a rise.");

    public static final Parameter<WindSound, Double> RELEASE =
            FORM.add("release", "Release", SECONDS, 0.5, "How long the meter takes to follow a fall.");

    public static final Parameter<WindSound, Double> ALOFT = FORM.add(
            "aloft",
            "Altitude boost",
            Quantity.of("", 0, 4, 0.5).limits(-12, 12),
            1.5,
            "How many forces stronger the wind sounds to a listener at high altitude.");

    public static final Parameter<WindSound, Double> ALOFT_HEIGHT = FORM.add(
            "aloftHeight",
            "Full boost at",
            Quantity.of("m", 20, 1000, 10).limits(11, 10_000).logarithmicAbove(10),
            200.0,
            "The height at which the altitude boost is complete. It starts at 10 m.");

    public static final Parameter<WindSound, WindLayer> BREEZY =
            FORM.add("breezy", "Breezy", WindLayer.FORM, "The sounds of a light wind.");

    public static final Parameter<WindSound, WindLayer> WINDY =
            FORM.add("windy", "Windy", WindLayer.FORM, "The sounds of a strong wind.");

    public static final Parameter<WindSound, WindLayer> GUSTY =
            FORM.add("gusty", "Gusty", WindLayer.FORM, "The sounds of a storm.");

    public static final List<Parameter<WindSound, WindLayer>> LAYERS = List.of(BREEZY, WINDY, GUSTY);

    public static final Keyframes<WindSound, MixKey> KEYS = Keyframes.add(FORM, MixKey.FORM);
}
