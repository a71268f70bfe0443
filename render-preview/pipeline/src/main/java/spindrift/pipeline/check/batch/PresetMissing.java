package spindrift.pipeline.check.batch;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.FindingLocation;
import spindrift.pipeline.check.FindingSubject;
import spindrift.pipeline.check.Rule;
import spindrift.pipeline.check.Severity;
import spindrift.pipeline.check.report.FileResult;
import spindrift.pipeline.csv.DesignRow;
import spindrift.pipeline.csv.DesignSheet;

/** Reports design sheet rows that match no preset. */
final class PresetMissing extends Rule {
    static final PresetMissing RULE = new PresetMissing();

    private PresetMissing() {
        super("preset-missing", Severity.WARNING);
    }

    List<Finding> findings(DesignSheet sheet, List<FileResult> results) {
        Set<DesignRow> matched = results.stream()
                .flatMap(result -> sheet.rowsFor(result.file(), result.preset()).stream())
                .collect(Collectors.toSet());
        return sheet.rows().stream()
                .filter(row -> !matched.contains(row))
                .map(row -> createFinding(
                        new FindingSubject("preset", row.preset()),
                        FindingLocation.of(""),
                        "Line " + row.line() + " lists it, but it is not among the presets that were checked.",
                        "Add the preset, or correct or remove the row."))
                .toList();
    }
}
