package spindrift.preview.check.rules;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.presets.form.Decimals;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.EmitterRow;
import spindrift.preview.check.Finding;
import spindrift.preview.check.PresetRule;
import spindrift.preview.check.Severity;
import spindrift.preview.check.Specimen;

/** More wind makes more sounds. A table that says otherwise has most often been typed upside down. */
final class IntervalGrows extends PresetRule {
    IntervalGrows() {
        super("interval-grows", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(Specimen specimen) {
        return specimen.emitters().flatMap(emitter -> {
            List<EmitterRow> rows = emitter.value().get(Emitter.TABLE);
            return IntStream.range(1, rows.size())
                    .filter(row -> meanWait(rows.get(row)) > meanWait(rows.get(row - 1)))
                    .mapToObj(row -> found(
                            emitter.subject(),
                            emitter.spot("table[" + row + "].interval"),
                            "Its mean wait grows from %s to %s, but a louder wind must not make it wait longer."
                                    .formatted(describe(rows.get(row - 1)), describe(rows.get(row))),
                            "Shorten the louder row's waits."));
        });
    }

    private static double meanWait(EmitterRow row) {
        return Decimals.round(row.waits().at(0.5), 6);
    }

    private static String describe(EmitterRow row) {
        return figure(meanWait(row), "s") + " at " + figure(row.get(EmitterRow.RMS), "dB");
    }
}
