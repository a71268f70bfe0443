package spindrift.presets.wind;

import spindrift.presets.form.EnumType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Pair;
import spindrift.presets.form.PairType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.PresetReferenceType;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.TextType;

/** A vertical cylinder with its own waves and weather, such as a sheltered bay or a local storm. */
public record Zone(GroupValues<Zone> values) implements Group<Zone> {
    public static final Form<Zone> FORM = new Form<>(Zone::new);

    private static final Quantity LENGTH =
            Quantity.of("m", 10, 2000, 10).limits(1, 50_000).logarithmicAbove(10);
    private static final Quantity CHANGE = Quantity.of("", -1, 1, 0.05);

    public static final Parameter<Zone, String> NAME =
            FORM.add("name", "Name", TextType.INSTANCE, "Sheltered bay", "The name of this zone.");

    public static final Parameter<Zone, Pair> POSITION =
            FORM.add("position", "Position", PairType.POSITION, new Pair(0, 0), "The centre of the zone.");

    public static final Parameter<Zone, Double> RADIUS =
            FORM.add("radius", "Radius", LENGTH, 150.0, "The radius within which the zone has its full effect.");

    public static final Parameter<Zone, Double> HEIGHT =
            FORM.add("height", "Height", LENGTH, 400.0, "The height up to which the zone has its full effect.");

    public static final Parameter<Zone, Double> BLEND =
            FORM.add("blend", "Blend", LENGTH, 150.0, "The distance outside the zone over which its effect fades out.");

    public static final Parameter<Zone, Double> WAVES = FORM.add(
            "waves",
            "Waves",
            Quantity.of("×", 0, 2, 0.1),
            0.3,
            "The wave height in the zone, relative to the height outside.");

    public static final Parameter<Zone, String> LOOK = FORM.add(
            "look",
            "Look",
            PresetReferenceType.INSTANCE,
            "",
            "Another preset, whose ramps and water settings show in this zone at the same force.");
    public static final Parameter<Zone, ZoneLayer> LAYER = FORM.add(
            "layer",
            "Wind layer",
            new EnumType<>(ZoneLayer.class),
            ZoneLayer.BREEZY,
            "The wind layer that the listener hears in the zone.");

    public static final Parameter<Zone, Double> LEVEL = FORM.add(
            "level",
            "Wind level",
            Decibels.GAIN,
            -10.0,
            "How much louder, and so stronger, the wind is while the listener is in the zone.");

    public static final Parameter<Zone, Double> LIGHT = FORM.add(
            "light",
            "Light",
            Quantity.of("EV", -3, 3, 0.25).limits(-10, 10),
            0.0,
            "The exposure added while the listener is in the zone.");

    public static final Parameter<Zone, Double> CLOUD =
            FORM.add("cloud", "Cloud", CHANGE, 0.0, "The cloud cover added while the listener is in the zone.");

    public static final Parameter<Zone, Double> HAZE =
            FORM.add("haze", "Haze", CHANGE, 0.0, "The haze added while the listener is in the zone.");

    public static final Parameter<Zone, Double> RAIN =
            FORM.add("rain", "Rain", CHANGE, 0.0, "The rain added while the listener is in the zone.");

    /** Returns a zone with the settings of a local storm. */
    public static Zone storm() {
        return FORM.defaults()
                .with(NAME, "Local storm")
                .with(RADIUS, 300.0)
                .with(BLEND, 300.0)
                .with(WAVES, 1.5)
                .with(LAYER, ZoneLayer.GUSTY)
                .with(LEVEL, 6.0)
                .with(LIGHT, -0.25)
                .with(CLOUD, 0.6)
                .with(HAZE, 0.3)
                .with(RAIN, 0.7);
    }
}
