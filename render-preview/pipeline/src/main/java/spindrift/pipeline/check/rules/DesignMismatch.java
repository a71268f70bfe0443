package spindrift.pipeline.check.rules;

import java.util.Optional;
import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.FindingLocation;
import spindrift.pipeline.check.FindingSubject;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.pipeline.csv.DesignRow;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Range;
import spindrift.presets.sea.SeaKey;

/** Finds presets that differ from their row in the design sheet. */
final class DesignMismatch extends PresetRule {
    DesignMismatch() {
        super("design-mismatch", Severity.ERROR);
    }

    @Override
    public boolean canRun(RuleContext context) {
        return !context.options().expectations().isEmpty();
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        return context.options().expectations().stream()
                .flatMap(row -> Stream.of(forces(context, row), height(context, row), ships(context, row)))
                .flatMap(Optional::stream);
    }

    private Optional<Finding> forces(RuleContext context, DesignRow row) {
        Range own = context.intendedForces();
        return row.forces()
                .filter(expected -> !expected.equals(own))
                .map(expected -> createFinding(
                        new FindingSubject("preset", "forces"),
                        FindingLocation.of("checks.forces"),
                        "It is meant for forces " + range(own) + sheetReference(row) + range(expected) + ".",
                        "Change the preset's forces, or the sheet."));
    }

    private Optional<Finding> height(RuleContext context, DesignRow row) {
        Preset highest = context.maximise(row.forces().orElseGet(context::intendedForces), Preset::waveHeight);
        double height = highest.waveHeight();
        double force = highest.get(Preset.FORCE);
        return row.maxHeight()
                .filter(limit -> Decimals.significant(height, 3) > limit)
                .map(limit -> createFinding(
                        FindingSubject.SEA,
                        context.keyNear(force, SeaKey.HEIGHT),
                        "It is " + format(height, "m") + " high at force " + format(force) + sheetReference(row)
                                + "at most " + format(limit, "m") + ".",
                        "Lower the height there, or change the sheet."));
    }

    private Optional<Finding> ships(RuleContext context, DesignRow row) {
        int count = context.ships().size();
        return row.ships()
                .filter(expected -> expected != count)
                .map(expected -> createFinding(
                        new FindingSubject("preset", "ships"),
                        FindingLocation.of("ships"),
                        "It has " + count + (count == 1 ? " ship" : " ships") + sheetReference(row) + expected + ".",
                        "Add or remove ships, or change the sheet."));
    }

    private static String sheetReference(DesignRow row) {
        return ", but line " + row.line() + " of the design sheet says ";
    }

    private static String range(Range forces) {
        return format(forces.low()) + " to " + format(forces.high());
    }
}
