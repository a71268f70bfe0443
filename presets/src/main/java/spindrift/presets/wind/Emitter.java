package spindrift.presets.wind;

import java.util.List;
import java.util.Optional;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.FileListType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.ListType;
import spindrift.presets.form.OptionalType;
import spindrift.presets.form.Pair;
import spindrift.presets.form.PairType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Range;
import spindrift.presets.form.TextType;

/** A sound that plays more often as the wind gets louder. */
public record Emitter(GroupValues<Emitter> values) implements Group<Emitter> {
    /** This and the next three are ready-made ranges for {@link #ACTIVE}. */
    public static final Pair ALWAYS = new Pair(-120, 0);

    public static final Pair LOW = new Pair(-45, -20);
    public static final Pair MEDIUM = new Pair(-33, -10);
    public static final Pair HIGH = new Pair(-21, 0);

    private static final int MAX_ROWS = 256;
    private static final int MAX_SOUNDS = 64;

    public static final Form<Emitter> FORM = new Form<>(Emitter::new);

    public static final Parameter<Emitter, String> NAME =
            FORM.add("name", "Name", TextType.INSTANCE, "Emitter", "The name of this emitter.");

    public static final Parameter<Emitter, Trigger> TRIGGER = FORM.add(
            "trigger",
            "Trigger",
            new EnumType<>(Trigger.class),
            Trigger.INTERVAL,
            "What makes the emitter play. For all but the first, the table gives the minimum wait.");
    public static final Parameter<Emitter, Double> REACH = FORM.add(
            "reach",
            "Reach",
            Quantity.of("m", 5, 200, 5).limits(1, 2000),
            30.0,
            "How near a whitecap or the surf must break to trigger the emitter.");

    public static final Parameter<Emitter, Pair> ACTIVE = FORM.add(
            "active",
            "Active",
            new PairType(Decibels.RMS, "from", "to"),
            ALWAYS,
            "The range of wind RMS in which the emitter plays; 0 means no upper limit.");

    public static final Parameter<Emitter, Double> VOLUME =
            FORM.add("volume", "Volume", Decibels.GAIN, 0.0, "The emitter's gain when the wind is at −6 dB.");

    public static final Parameter<Emitter, Pair> RANDOM_VOLUME = FORM.add(
            "randomVolume",
            "Vary gain",
            new PairType(Quantity.of("dB", -12, 6, 1).limits(-60, 24), "from", "to"),
            new Pair(0, 0),
            "The range of a random gain that is added to each play.");
    public static final Parameter<Emitter, Pair> PITCH = FORM.add(
            "pitch",
            "Pitch",
            new PairType(Quantity.of("st", -12, 12, 0.5).limits(-24, 24), "from", "to"),
            new Pair(0, 0),
            "The range of each play's random pitch, in semitones. A higher sound is also shorter.");
    public static final Parameter<Emitter, Double> FOLLOW = FORM.add(
            "follow",
            "Follows RMS",
            Quantity.of("×", 0, 1, 0.1).limits(0, 2),
            0.6,
            "How many dB the emitter's gain changes for each dB of wind RMS.");

    public static final Parameter<Emitter, Mount> ON = FORM.add(
            "on",
            "Attached to",
            new EnumType<>(Mount.class),
            Mount.LEAD_SHIP,
            "What the emitter moves with. If there are no ships, the listener replaces the first ship.");

    public static final Parameter<Emitter, String> SHIP = FORM.add(
            "ship",
            "Ship name",
            TextType.INSTANCE,
            "",
            "The name of the ship, if the emitter is attached to a named ship.");

    public static final Parameter<Emitter, Pair> POSITION = FORM.add(
            "position",
            "Position",
            PairType.POSITION,
            new Pair(0, 0),
            "The position in the world, or on a 30 m ship with its bow at −z. It scales with the ship.");

    public static final Parameter<Emitter, Double> HEIGHT = FORM.add(
            "height", "Height", Quantity.of("m", 0, 40, 1).limits(-100, 10_000), 4.0, "The height above the water.");

    public static final Parameter<Emitter, BuiltInSound> BUILT_IN = FORM.add(
            "builtIn",
            "Built-in sound",
            new EnumType<>(BuiltInSound.class),
            BuiltInSound.CREAK,
            "What the emitter plays if it has no sound files.");

    public static final Parameter<Emitter, List<String>> SOUNDS = FORM.add(
            "sounds",
            "Sounds",
            new FileListType(WindLayer.SOUND_FILE, MAX_SOUNDS),
            List.of(),
            "The sound files. One is picked at random, but never the same one twice in a row.");

    public static final Parameter<Emitter, Optional<Attenuation>> ATTENUATION = FORM.add(
            "attenuation",
            "Attenuation",
            new OptionalType<>(Attenuation.FORM),
            Optional.empty(),
            "The gain over distance. With none, it is full within 20 m, and falls by 6 dB each time that the distance doubles.");
    public static final Parameter<Emitter, Vorticle> VORTICLE = FORM.add(
            "vorticle", "Vorticle", Vorticle.FORM, "An invisible sphere of wind that blows while the emitter plays.");

    public static final Parameter<Emitter, List<EmitterRow>> TABLE = FORM.add(
            "table",
            "Table",
            ListType.of(EmitterRow.FORM, 1, MAX_ROWS).sortedByDistinct(EmitterRow.RMS),
            List.of(EmitterRow.of(-40, 20, 30), EmitterRow.of(-6, 2, 6)),
            "The wait between plays at each loudness of the wind.");

    /** Returns the range of waits at an RMS, in seconds. Rows are interpolated linearly, and clamped at the ends. */
    public Range waits(double rms) {
        List<EmitterRow> rows = get(TABLE);
        int above = 0;
        while (above < rows.size() - 1 && rows.get(above).get(EmitterRow.RMS) < rms) {
            above++;
        }
        EmitterRow low = rows.get(Math.max(0, above - 1));
        EmitterRow high = rows.get(above);
        Range between = new Range(low.get(EmitterRow.RMS), high.get(EmitterRow.RMS));
        double fraction = above == 0 ? 0 : between.inverseLerp(between.clamp(rms));
        return new Range(
                new Range(low.waits().low(), high.waits().low()).lerp(fraction),
                new Range(low.waits().high(), high.waits().high()).lerp(fraction));
    }

    /** Returns the row that can be inserted at an RMS without changing the waits. */
    public EmitterRow rowAt(double rms) {
        Range waits = waits(rms);
        return EmitterRow.of(rms, Decimals.significant(waits.low(), 3), Decimals.significant(waits.high(), 3));
    }

    public boolean isActive(double rms) {
        return get(ACTIVE).toRange().contains(Decibels.RMS.limits().clamp(rms));
    }
}
