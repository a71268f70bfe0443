package spindrift.presets.sky;

import spindrift.presets.color.Rgb;
import spindrift.presets.curve.Keyframes;
import spindrift.presets.form.ColorType;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.FilePathType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** Sun and weather. */
public record Sky(GroupValues<Sky> values) implements Group<Sky> {
    public static final Form<Sky> FORM = Form.withKeyableSettings(Sky::new);

    public static final Parameter<Sky, Double> SUN_DIRECTION =
            FORM.add("sunDirection", "Sun from", Quantity.BEARING, 272.0, "The bearing of the sun.");
    public static final Parameter<Sky, Double> SUN_HEIGHT = FORM.add(
            "sunHeight",
            "Sun height",
            Quantity.of("°", -15, 90, 1).limits(-90, 90),
            28.0,
            "The sun's angle above the horizon. Night falls from -3° to -12°.");
    public static final Parameter<Sky, Rgb> SUN_COLOR = FORM.add(
            "sunColor",
            "Sun colour",
            ColorType.INSTANCE,
            Rgb.WHITE,
            "Multiplies the sunlight. A low sun reddens by itself.");
    public static final Parameter<Sky, Double> SUN_STRENGTH = FORM.add(
            "sunStrength",
            "Sun strength",
            Quantity.of("×", 0, 3, 0.1).limits(0, 10),
            1.0,
            "Multiplies the sunlight, and leaves the sky's light as it is.");
    public static final Parameter<Sky, Rgb> TINT = FORM.add(
            "tint", "Sky tint", ColorType.INSTANCE, Rgb.WHITE, "Multiplies the sky and the light that it gives.");
    public static final Parameter<Sky, Rgb> HAZE_TINT = FORM.add(
            "hazeTint",
            "Haze tint",
            ColorType.INSTANCE,
            Rgb.WHITE,
            "Multiplies the colour that distant things and the low sky fade to.");
    public static final Parameter<Sky, Double> HIGH_CLOUD = FORM.add(
            "highCloud",
            "High cloud",
            Quantity.FRACTION,
            0.0,
            "A thin, bright veil that turns the sky milky, most of all near the horizon.");
    public static final Parameter<Sky, Double> STORM_CLOUDS = FORM.add(
            "stormClouds",
            "Storm clouds",
            Quantity.FRACTION,
            0.0,
            "Dark, heavy layers that move with the wind, with a lighter band under them at the horizon.");
    public static final Parameter<Sky, Double> SCUD =
            FORM.add("scud", "Scud", Quantity.FRACTION, 0.0, "Ragged low clouds that race down the wind.");
    public static final Parameter<Sky, Double> SQUALLS = FORM.add(
            "squalls",
            "Squalls",
            Quantity.FRACTION,
            0.0,
            "Distant curtains of rain that hide parts of the horizon. Above 0, a zone's rain can also be seen from outside it.");
    public static final Parameter<Sky, Double> CLOUD_SHADOWS = FORM.add(
            "cloudShadows",
            "Cloud shade",
            Quantity.FRACTION,
            0.0,
            "Breaks the sunlight into patches that drift with the wind. The cloud cover sets how much is in shadow.");
    public static final Parameter<Sky, Double> MOON_DIRECTION = FORM.add(
            "moonDirection",
            "Moon from",
            Quantity.BEARING,
            310.0,
            "The bearing of the moon, which lights the scene at night.");
    public static final Parameter<Sky, Double> MOON_HEIGHT = FORM.add(
            "moonHeight",
            "Moon height",
            Quantity.of("°", -15, 90, 1).limits(-90, 90),
            14.0,
            "The moon's angle above the horizon.");
    public static final Parameter<Sky, Double> MOON_PHASE = FORM.add(
            "moonPhase",
            "Moon phase",
            Quantity.FRACTION,
            0.5,
            "From new (0) through full (0.5) to new again (1). A thinner moon gives less light.");
    public static final Parameter<Sky, Double> STARS = FORM.add(
            "stars", "Stars", Quantity.of("×", 0, 3, 0.1).limits(0, 10), 1.0, "The brightness of the stars at night.");
    public static final Parameter<Sky, Double> EXPOSURE = FORM.add(
            "exposure",
            "Exposure",
            Quantity.of("EV", -3, 3, 0.25).limits(-10, 10),
            0.0,
            "Brightens or darkens the picture, in stops.");
    public static final Parameter<Sky, ToneMapper> TONE_MAPPER = FORM.add(
            "toneMapper",
            "Tone mapper",
            new EnumType<>(ToneMapper.class),
            ToneMapper.STANDARD,
            "The curve that fits bright light to the display. Standard keeps the colours that you pick. AgX, ACES and Filmic match Godot's.");
    public static final Parameter<Sky, Double> BLOOM = FORM.add(
            "bloom",
            "Bloom",
            Quantity.of("×", 0, 1, 0.05).limits(0, 4),
            0.1,
            "The glow around the sun, glints and other light that is brighter than white.");
    public static final Parameter<Sky, String> IMAGE = FORM.add(
            "image",
            "Sky image",
            FilePathType.of("Built-in sky", "hdr", "exr"),
            "",
            "An equirectangular HDR or EXR image that replaces the sun and the clouds.");
    public static final Parameter<Sky, Double> IMAGE_BEARING = FORM.add(
            "imageBearing", "Image bearing", Quantity.BEARING, 0.0, "The bearing of the centre of the sky image.");
    public static final Keyframes<Sky, WeatherKey> KEYS = Keyframes.add(FORM, WeatherKey.FORM);
}
