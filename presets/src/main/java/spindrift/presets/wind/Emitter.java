package spindrift.presets.wind;

import java.util.List;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.FileListType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.ListType;
import spindrift.presets.form.Pair;
import spindrift.presets.form.PairType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Range;
import spindrift.presets.form.TextType;

/** A sound that plays more often as the wind gets louder. */
public record Emitter(GroupValues<Emitter> values) implements Group<Emitter> {
    /** Ranges of RMS to start from. */
    public static final Pair ALWAYS = new Pair(-120, 0);

    public static final Pair LOW = new Pair(-45, -20);
    public static final Pair MEDIUM = new Pair(-33, -10);
    public static final Pair HIGH = new Pair(-21, 0);

    private static final int MAX_ROWS = 256;
    private static final int MAX_SOUNDS = 64;

    public static final Form<Emitter> FORM = new Form<>(Emitter::new);

    public static final Parameter<Emitter, String> NAME =
            FORM.add("name", "Name", TextType.KIND, "Emitter", "What this emitter is called.");

    public static final Parameter<Emitter, Trigger> TRIGGER = FORM.add(
            "trigger",
            "Plays",
            new EnumType<>(Trigger.class),
            Trigger.INTERVAL,
            "What sets it off. For gusts and lulls, the table gives the least wait.");

    public static final Parameter<Emitter, Pair> ACTIVE = FORM.add(
            "active",
            "Active",
            new PairType(Decibels.RMS, "from", "to"),
            ALWAYS,
            "The range of RMS in which it plays; 0 is no upper end.");

    public static final Parameter<Emitter, Double> VOLUME =
            FORM.add("volume", "Volume", Decibels.GAIN, 0.0, "Its gain when the wind is at −6 dB.");

    public static final Parameter<Emitter, Double> FOLLOW = FORM.add(
            "follow",
            "Follows RMS",
            Quantity.of("×", 0, 1, 0.1).limits(0, 2),
            0.6,
            "The dB that it loses for each that the wind does.");

    public static final Parameter<Emitter, Mount> ON = FORM.add(
            "on",
            "Fixed to",
            new EnumType<>(Mount.class),
            Mount.LEAD_SHIP,
            "What carries it. With no ships, the first ship is the listener.");

    public static final Parameter<Emitter, String> SHIP = FORM.add(
            "ship", "Ship's name", TextType.KIND, "", "The ship that carries it, if it is fixed to one by name.");

    public static final Parameter<Emitter, Pair> POSITION = FORM.add(
            "position",
            "Position",
            PairType.POSITION,
            new Pair(0, 0),
            "In the world or, with the bow at −z, on a ship 30 m long; it scales with the ship.");

    public static final Parameter<Emitter, Double> HEIGHT =
            FORM.add("height", "Height", Quantity.of("m", 0, 40, 1).limits(-100, 10_000), 4.0, "Over the water.");

    public static final Parameter<Emitter, BuiltInSound> BUILT_IN = FORM.add(
            "builtIn",
            "Built-in pool",
            new EnumType<>(BuiltInSound.class),
            BuiltInSound.CREAK,
            "What it plays if it has no sounds of its own.");

    public static final Parameter<Emitter, List<String>> SOUNDS = FORM.add(
            "sounds",
            "Sounds",
            new FileListType(WindLayer.SOUND_FILE, MAX_SOUNDS),
            List.of(),
            "Its pool. One is picked at random, but never the same twice running.");

    public static final Parameter<Emitter, Vorticle> VORTICLE =
            FORM.add("vorticle", "Vorticle", Vorticle.FORM, "An unseen sphere of wind that blows while it plays.");

    public static final Parameter<Emitter, List<EmitterRow>> TABLE = FORM.add(
            "table",
            "Table",
            ListType.of(EmitterRow.FORM, 1, MAX_ROWS).sortedByDistinct(EmitterRow.RMS),
            List.of(EmitterRow.of(-40, 20, 30), EmitterRow.of(-6, 2, 6)),
            "The wait between plays at each loudness of the wind.");

    /** The range of waits at a loudness, s. Rows are joined by straight lines, and hold beyond the ends. */
    public Range waits(double rms) {
        List<EmitterRow> rows = get(TABLE);
        int above = 0;
        while (above < rows.size() - 1 && rows.get(above).get(EmitterRow.RMS) < rms) {
            above++;
        }
        EmitterRow low = rows.get(Math.max(0, above - 1));
        EmitterRow high = rows.get(above);
        Range between = new Range(low.get(EmitterRow.RMS), high.get(EmitterRow.RMS));
        double part = above == 0 ? 0 : between.inverseLerp(between.clamp(rms));
        return new Range(
                new Range(low.waits().low(), high.waits().low()).lerp(part),
                new Range(low.waits().high(), high.waits().high()).lerp(part));
    }

    /** The row that can be added at a loudness without changing the waits. */
    public EmitterRow rowAt(double rms) {
        Range waits = waits(rms);
        return EmitterRow.of(rms, Decimals.significant(waits.low(), 3), Decimals.significant(waits.high(), 3));
    }

    public boolean isActive(double rms) {
        return get(ACTIVE).span().contains(Decibels.RMS.limits().clamp(rms));
    }
}
