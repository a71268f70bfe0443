package spindrift.presets.wind;

import java.util.List;
import spindrift.presets.form.Choice;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.FileList;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.ListOf;
import spindrift.presets.form.Pair;
import spindrift.presets.form.PairOf;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Span;
import spindrift.presets.form.Text;
import spindrift.presets.form.Values;

/** A sound that plays more often as the wind gets louder. */
public record Emitter(Values<Emitter> values) implements Group<Emitter> {
    /** Ranges of RMS to start from. */
    public static final Pair ALWAYS = new Pair(-120, 0);

    public static final Pair LOW = new Pair(-45, -20);
    public static final Pair MEDIUM = new Pair(-33, -10);
    public static final Pair HIGH = new Pair(-21, 0);

    private static final int MOST_ROWS = 256;
    private static final int MOST_SOUNDS = 64;

    public static final Form<Emitter> FORM = new Form<>(Emitter::new);

    public static final Parameter<Emitter, String> NAME =
            FORM.add("name", "Name", Text.KIND, "Emitter", "What this emitter is called.");

    public static final Parameter<Emitter, Trigger> TRIGGER = FORM.add(
            "trigger",
            "Plays",
            new Choice<>(Trigger.class),
            Trigger.INTERVAL,
            "What sets it off. For gusts and lulls, the table gives the least wait.");

    public static final Parameter<Emitter, Pair> ACTIVE = FORM.add(
            "active",
            "Active",
            new PairOf(Decibels.RMS, "from", "to"),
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
            new Choice<>(Mount.class),
            Mount.LEAD_SHIP,
            "What carries it. With no ships, the first ship is the listener.");

    public static final Parameter<Emitter, String> SHIP =
            FORM.add("ship", "Ship's name", Text.KIND, "", "The ship that carries it, if it is fixed to one by name.");

    public static final Parameter<Emitter, Pair> POSITION = FORM.add(
            "position",
            "Position",
            PairOf.POSITION,
            new Pair(0, 0),
            "In the world or, with the bow at −z, on a ship 30 m long; it scales with the ship.");

    public static final Parameter<Emitter, Double> HEIGHT =
            FORM.add("height", "Height", Quantity.of("m", 0, 40, 1).limits(-100, 10_000), 4.0, "Over the water.");

    public static final Parameter<Emitter, BuiltInSound> BUILT_IN = FORM.add(
            "builtIn",
            "Built-in pool",
            new Choice<>(BuiltInSound.class),
            BuiltInSound.CREAK,
            "What it plays if it has no sounds of its own.");

    public static final Parameter<Emitter, List<String>> SOUNDS = FORM.add(
            "sounds",
            "Sounds",
            new FileList(WindLayer.SOUND_FILE, MOST_SOUNDS),
            List.of(),
            "Its pool. One is picked at random, but never the same twice running.");

    public static final Parameter<Emitter, Vorticle> VORTICLE =
            FORM.add("vorticle", "Vorticle", Vorticle.FORM, "An unseen sphere of wind that blows while it plays.");

    public static final Parameter<Emitter, List<EmitterRow>> TABLE = FORM.add(
            "table",
            "Table",
            ListOf.of(EmitterRow.FORM, 1, MOST_ROWS).sortedByDistinct(EmitterRow.RMS),
            List.of(EmitterRow.of(-40, 20, 30), EmitterRow.of(-6, 2, 6)),
            "The wait between plays at each loudness of the wind.");

    /** The range of waits at a loudness, s. Rows are joined by straight lines, and hold beyond the ends. */
    public Span waits(double rms) {
        List<EmitterRow> rows = get(TABLE);
        int above = 0;
        while (above < rows.size() - 1 && rows.get(above).get(EmitterRow.RMS) < rms) {
            above++;
        }
        EmitterRow low = rows.get(Math.max(0, above - 1));
        EmitterRow high = rows.get(above);
        Span between = new Span(low.get(EmitterRow.RMS), high.get(EmitterRow.RMS));
        double part = above == 0 ? 0 : between.fractionOf(between.clamp(rms));
        return new Span(
                new Span(low.waits().low(), high.waits().low()).at(part),
                new Span(low.waits().high(), high.waits().high()).at(part));
    }

    /** The row that can be added at a loudness without changing the waits. */
    public EmitterRow rowAt(double rms) {
        Span waits = waits(rms);
        return EmitterRow.of(rms, Decimals.significant(waits.low(), 3), Decimals.significant(waits.high(), 3));
    }

    public boolean isActive(double rms) {
        return get(ACTIVE).span().contains(Decibels.RMS.limits().clamp(rms));
    }
}
