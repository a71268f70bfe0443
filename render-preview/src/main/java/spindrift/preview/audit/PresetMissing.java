package spindrift.preview.audit;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import spindrift.presets.sheet.DesignSheet;
import spindrift.presets.sheet.Expectation;
import spindrift.preview.check.Finding;
import spindrift.preview.check.Rule;
import spindrift.preview.check.Severity;
import spindrift.preview.check.Spot;
import spindrift.preview.check.Subject;

/** A row of the design sheet that no preset answers to. */
final class PresetMissing extends Rule {
    static final PresetMissing RULE = new PresetMissing();

    private PresetMissing() {
        super("preset-missing", Severity.WARNING);
    }

    List<Finding> findings(DesignSheet sheet, List<Result> results) {
        Set<Expectation> answered = results.stream()
                .flatMap(result -> sheet.rowsFor(result.file(), result.preset()).stream())
                .collect(Collectors.toSet());
        return sheet.rows().stream()
                .filter(row -> !answered.contains(row))
                .map(row -> found(
                        new Subject("preset", row.preset()),
                        Spot.of(""),
                        "Line " + row.line() + " lists it, but it is not among the presets that were checked.",
                        "Add the preset, or correct or remove the row."))
                .toList();
    }
}
