package spindrift.preview.check.rules;

import java.util.Optional;
import java.util.stream.Stream;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Span;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.sheet.Expectation;
import spindrift.preview.check.Finding;
import spindrift.preview.check.PresetRule;
import spindrift.preview.check.Severity;
import spindrift.preview.check.Specimen;
import spindrift.preview.check.Spot;
import spindrift.preview.check.Subject;

/** A preset must hold what its row in the design sheet says. */
final class DesignMismatch extends PresetRule {
    DesignMismatch() {
        super("design-mismatch", Severity.ERROR);
    }

    @Override
    public boolean canJudge(Specimen specimen) {
        return !specimen.terms().expectations().isEmpty();
    }

    @Override
    public Stream<Finding> findings(Specimen specimen) {
        return specimen.terms().expectations().stream()
                .flatMap(row -> Stream.of(forces(specimen, row), height(specimen, row), ships(specimen, row)))
                .flatMap(Optional::stream);
    }

    private Optional<Finding> forces(Specimen specimen, Expectation row) {
        Span own = specimen.intendedForces();
        return row.forces()
                .filter(expected -> !expected.equals(own))
                .map(expected -> found(
                        new Subject("preset", "forces"),
                        Spot.of("checks.forces"),
                        "It is meant for forces " + range(own) + says(row) + range(expected) + ".",
                        "Change the preset's forces, or the sheet."));
    }

    private Optional<Finding> height(Specimen specimen, Expectation row) {
        Preset highest =
                specimen.greatest(row.forces().orElseGet(specimen::intendedForces), sea -> sea.get(SeaKey.HEIGHT));
        double height = highest.seaState().get(SeaKey.HEIGHT);
        double force = highest.get(Preset.FORCE);
        return row.greatestHeight()
                .filter(limit -> Decimals.significant(height, 3) > limit)
                .map(limit -> found(
                        Subject.SEA,
                        specimen.keyNear(force, SeaKey.HEIGHT),
                        "It is " + figure(height, "m") + " high at force " + figure(force) + says(row) + "at most "
                                + figure(limit, "m") + ".",
                        "Lower the height there, or change the sheet."));
    }

    private Optional<Finding> ships(Specimen specimen, Expectation row) {
        int count = specimen.ships().size();
        return row.ships()
                .filter(expected -> expected != count)
                .map(expected -> found(
                        new Subject("preset", "ships"),
                        Spot.of("ships"),
                        "It has " + count + (count == 1 ? " ship" : " ships") + says(row) + expected + ".",
                        "Add or remove ships, or change the sheet."));
    }

    private static String says(Expectation row) {
        return ", but line " + row.line() + " of the design sheet says ";
    }

    private static String range(Span forces) {
        return figure(forces.low()) + " to " + figure(forces.high());
    }
}
