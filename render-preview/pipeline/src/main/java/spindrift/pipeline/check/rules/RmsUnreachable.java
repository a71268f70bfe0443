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

/** An emitter's active range and its rows must lie at levels that the wind reaches. */
final class RmsUnreachable extends PresetRule {
    /** A longer storm brings a stronger gust than the one that was heard, dB. */
    private static final double RARE_GUST = 1;

    RmsUnreachable() {
        super("rms-unreachable", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        return context.emitters().flatMap(emitter -> judge(emitter, context.loudness()));
    }

    private Stream<Finding> judge(ListEntry<Emitter> emitter, PeakLoudness loudness) {
        double reach = loudness.rms() + RARE_GUST;
        String limit = "the wind's strongest gust, at force %s, reads %s."
                .formatted(figure(loudness.force()), figure(loudness.rms(), "dB"));
        double from = emitter.value().get(Emitter.ACTIVE).toRange().low();
        if (from > reach) {
            return Stream.of(found(
                    emitter.subject(),
                    emitter.location("active").atForce(loudness.force()),
                    "It never plays: it is active from " + figure(from, "dB") + ", but " + limit,
                    "Lower its active range, or raise the wind's level."));
        }
        List<EmitterRow> rows = emitter.value().get(Emitter.TABLE);
        return IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).get(EmitterRow.RMS) > reach)
                .mapToObj(row -> found(
                        emitter.subject(),
                        emitter.location("table[" + row + "].rms").atForce(loudness.force()),
                        "It has a row at " + figure(rows.get(row).get(EmitterRow.RMS), "dB") + ", but " + limit,
                        "Move the row down to that level, or raise the wind's."));
    }
}
