package spindrift.presets.wind;

import java.util.List;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.ListType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** The wind, its sound, and the sounds that it triggers. */
public record Wind(GroupValues<Wind> values) implements Group<Wind> {
    /** The size of the shaders' zone arrays. */
    public static final int MAX_ZONES = 16;

    private static final int MAX_EMITTERS = 1024;

    public static final Form<Wind> FORM = new Form<>(Wind::new);

    public static final Parameter<Wind, Double> DIRECTION = FORM.add(
            "direction",
            "Wind from",
            Quantity.BEARING,
            330.0,
            "The bearing that the wind comes from, for sails, spray, rain and streaks of foam. The waves have a separate direction.");

    public static final Parameter<Wind, Double> WANDER = FORM.add(
            "wander",
            "Wander",
            Quantity.of("°", 0, 45, 5).limits(0, 180),
            10.0,
            "How far the wind's direction varies to either side.");

    public static final Parameter<Wind, Double> PATCHES = FORM.add(
            "patches",
            "Gust patches",
            Quantity.FRACTION,
            0.45,
            "How much the wind differs from place to place; the strong patches darken the water.");

    public static final Parameter<Wind, Double> PATCH_SIZE = FORM.add(
            "patchSize",
            "Patch size",
            Quantity.of("m", 20, 400, 10).limits(5, 5000).logarithmicAbove(10),
            90.0,
            "The width of the gust patches.");

    public static final Parameter<Wind, Double> SWIRL = FORM.add(
            "swirl", "Swirl", Quantity.FRACTION, 0.35, "How much spray, smoke and streaks swirl as they move.");

    public static final Parameter<Wind, Guide> GUIDE =
            FORM.add("guide", "Guiding wind", Guide.FORM, "Streaks that blow from the listener towards a target.");

    public static final Parameter<Wind, WindSound> SOUND =
            FORM.add("sound", "Sound", WindSound.FORM, "The ambient wind sound and its loudness meter.");

    public static final Parameter<Wind, SpeedCurve> SPEED =
            FORM.add("speed", "Speed", SpeedCurve.FORM, "The wind's speed at each loudness.");

    public static final Parameter<Wind, SeaSound> SEA_SOUND =
            FORM.add("seaSound", "Sea sound", SeaSound.FORM, "The ambient sound of the water itself.");
    public static final Parameter<Wind, List<Emitter>> EMITTERS = FORM.add(
            "emitters",
            "Emitters",
            ListType.of(Emitter.FORM, 0, MAX_EMITTERS),
            DefaultEmitters.emitters(),
            "Sounds that play more often as the wind gets louder.");

    public static final Parameter<Wind, List<Zone>> ZONES = FORM.add(
            "zones",
            "Zones",
            ListType.of(Zone.FORM, 0, MAX_ZONES),
            List.of(),
            "Areas with their own waves and weather.");
}
