package spindrift.pipeline.check.rules;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.presets.form.Decimals;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.EmitterRow;

/**
 * Finds emitter tables in which a louder wind gives longer waits. Such a table was usually entered in reverse order.
 */
final class IntervalGrows extends PresetRule {
    IntervalGrows() {
        super("interval-grows", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        return context.emitters().flatMap(emitter -> {
            List<EmitterRow> rows = emitter.value().get(Emitter.TABLE);
            return IntStream.range(1, rows.size())
                    .filter(row -> meanWait(rows.get(row)) > meanWait(rows.get(row - 1)))
                    .mapToObj(row -> createFinding(
                            emitter.subject(),
                            emitter.location("table[" + row + "].interval"),
                            "Its mean wait grows from %s to %s, but a louder wind must not make it wait longer."
                                    .formatted(describe(rows.get(row - 1)), describe(rows.get(row))),
                            "Shorten the louder row's waits."));
        });
    }

    private static double meanWait(EmitterRow row) {
        return Decimals.round(row.waits().lerp(0.5), 6);
    }

    private static String describe(EmitterRow row) {
        return format(meanWait(row), "s") + " at " + format(row.get(EmitterRow.RMS), "dB");
    }
}
