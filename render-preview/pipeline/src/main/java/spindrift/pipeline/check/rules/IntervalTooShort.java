package spindrift.pipeline.check.rules;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.presets.form.Range;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.EmitterRow;
import spindrift.simulation.io.sound.SoundClip;

/** Finds emitters that can start a sound while the previous one is still loud. A fading tail may overlap. */
final class IntervalTooShort extends PresetRule {
    IntervalTooShort() {
        super("interval-too-short", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        return context.emitters().flatMap(entry -> {
            Emitter emitter = entry.value();
            SoundClip longest = Collections.max(
                    context.assets().world().sounds().pool(emitter), Comparator.comparing(SoundClip::loudSeconds));
            List<EmitterRow> rows = emitter.get(Emitter.TABLE);
            Range active = emitter.get(Emitter.ACTIVE).toRange();
            IntToDoubleFunction level = row -> active.clamp(rows.get(row).get(EmitterRow.RMS));
            IntToDoubleFunction wait =
                    row -> emitter.waits(level.applyAsDouble(row)).low();
            return IntStream.range(0, rows.size())
                    .filter(row -> wait.applyAsDouble(row) < longest.loudSeconds())
                    .mapToObj(row -> createFinding(
                            entry.subject(),
                            entry.location("table[" + row + "].interval"),
                            "At %s it may wait only %s, but its sound \"%s\" is loud for %s."
                                    .formatted(
                                            format(level.applyAsDouble(row), "dB"),
                                            format(wait.applyAsDouble(row), "s"),
                                            longest.name(),
                                            format(longest.loudSeconds(), "s")),
                            "Lengthen the shortest wait, or trim the sound."));
        });
    }
}
