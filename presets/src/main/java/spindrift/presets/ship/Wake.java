package spindrift.presets.ship;

import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** The foam and spray that ships and splashes make. */
public record Wake(GroupValues<Wake> values) implements Group<Wake> {
    public static final Form<Wake> FORM = Form.withKeyableSettings(Wake::new);

    private static final Quantity STRENGTH = Quantity.of("×", 0, 2, 0.1).limits(0, 4);

    public static final Parameter<Wake, Double> DENSITY =
            FORM.add("density", "Density", STRENGTH, 1.0, "How dense the foam of a wake is.");

    public static final Parameter<Wake, Double> SUSTAIN = FORM.add(
            "sustain",
            "Sustain",
            Quantity.of("s", 0, 10, 0.5).limits(0, 60),
            1.5,
            "How long wake foam lasts before it starts to fade.");

    public static final Parameter<Wake, Double> DECAY = FORM.add(
            "decay",
            "Decay",
            Quantity.of("/s", 0.05, 2, 0.05).limits(0.02, 20).logarithmicAbove(0.1),
            0.16,
            "The rate at which wake foam fades.");

    public static final Parameter<Wake, Double> BOW_WAVE =
            FORM.add("bowWave", "Bow wave", STRENGTH, 1.0, "How much a hull pushes and bends the surface.");

    public static final Parameter<Wake, Double> SPRAY =
            FORM.add("spray", "Spray", STRENGTH, 1.0, "How much spray hulls and splashes throw.");

    public static final Parameter<Wake, Double> BOW_SHEET =
            FORM.add("bowSheet", "Bow sheet", STRENGTH, 0.0, "How much water a bow throws out when it digs in.");

    public static final Parameter<Wake, Double> GREEN_WATER = FORM.add(
            "greenWater",
            "Green water",
            STRENGTH,
            0.0,
            "How much of a sea that comes aboard washes over the deck and streams off it.");

    public static final Parameter<Wake, Double> WETNESS = FORM.add(
            "wetness",
            "Wetness",
            Quantity.FRACTION,
            0.0,
            "How dark and glossy a hull is where the water has just been, and a deck in a heavy sea.");

    public static final Parameter<Wake, Double> KELVIN_WAVES = FORM.add(
            "kelvinWaves",
            "Kelvin waves",
            STRENGTH,
            0.4,
            "The height of the feathered waves along the two arms of a wake. Above 0.5 their crests foam.");

    public static final Parameter<Wake, Double> KELVIN_LENGTH = FORM.add(
            "kelvinLength",
            "Kelvin length",
            Quantity.of("×", 1, 12, 0.5).limits(1, 30),
            3.0,
            "How far astern the arms of a wake reach, in ship lengths.");
}
