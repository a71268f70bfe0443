package spindrift.pipeline.check.rules;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.ListEntry;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.pipeline.check.measure.PeakLoudness;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.EmitterRow;

/** Finds active ranges and table rows at levels that the wind never reaches. */
final class RmsUnreachable extends PresetRule {
    /** The margin for a gust stronger than any in the measured time, in dB. */
    private static final double GUST_MARGIN = 1;

    RmsUnreachable() {
        super("rms-unreachable", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        return context.emitters().flatMap(emitter -> check(emitter, context.loudness()));
    }

    private Stream<Finding> check(ListEntry<Emitter> emitter, PeakLoudness loudness) {
        double maxLevel = loudness.rms() + GUST_MARGIN;
        String limit = "the wind's strongest gust, at force %s, reads %s."
                .formatted(format(loudness.force()), format(loudness.rms(), "dB"));
        double from = emitter.value().get(Emitter.ACTIVE).toRange().low();
        if (from > maxLevel) {
            return Stream.of(createFinding(
                    emitter.subject(),
                    emitter.location("active").atForce(loudness.force()),
                    "It never plays: it is active from " + format(from, "dB") + ", but " + limit,
                    "Lower its active range, or raise the wind's level."));
        }
        List<EmitterRow> rows = emitter.value().get(Emitter.TABLE);
        return IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).get(EmitterRow.RMS) > maxLevel)
                .mapToObj(row -> createFinding(
                        emitter.subject(),
                        emitter.location("table[" + row + "].rms").atForce(loudness.force()),
                        "It has a row at " + format(rows.get(row).get(EmitterRow.RMS), "dB") + ", but " + limit,
                        "Move the row down to that level, or raise the wind's."));
    }
}
