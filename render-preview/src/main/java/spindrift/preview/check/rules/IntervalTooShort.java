package spindrift.preview.check.rules;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.presets.form.Span;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.EmitterRow;
import spindrift.preview.check.Finding;
import spindrift.preview.check.PresetRule;
import spindrift.preview.check.Severity;
import spindrift.preview.check.Specimen;
import spindrift.preview.sound.Clip;

/** An emitter must not start a sound while its last is still loud. A dying tail may overlap. */
final class IntervalTooShort extends PresetRule {
    IntervalTooShort() {
        super("interval-too-short", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(Specimen specimen) {
        return specimen.emitters().flatMap(entry -> {
            Emitter emitter = entry.value();
            Clip longest =
                    Collections.max(specimen.scenery().sounds().pool(emitter), Comparator.comparing(Clip::loudSeconds));
            List<EmitterRow> rows = emitter.get(Emitter.TABLE);
            Span active = emitter.get(Emitter.ACTIVE).span();
            IntToDoubleFunction level = row -> active.clamp(rows.get(row).get(EmitterRow.RMS));
            IntToDoubleFunction wait =
                    row -> emitter.waits(level.applyAsDouble(row)).low();
            return IntStream.range(0, rows.size())
                    .filter(row -> wait.applyAsDouble(row) < longest.loudSeconds())
                    .mapToObj(row -> found(
                            entry.subject(),
                            entry.spot("table[" + row + "].interval"),
                            "At %s it may wait only %s, but its sound \"%s\" is loud for %s."
                                    .formatted(
                                            figure(level.applyAsDouble(row), "dB"),
                                            figure(wait.applyAsDouble(row), "s"),
                                            longest.name(),
                                            figure(longest.loudSeconds(), "s")),
                            "Lengthen the shortest wait, or trim the sound."));
        });
    }
}
