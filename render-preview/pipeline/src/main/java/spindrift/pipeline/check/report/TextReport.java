package spindrift.pipeline.check.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import spindrift.pipeline.check.Finding;

/** Writes a plain text report for a terminal. */
final class TextReport {
    private static final String ROW = "%-22s %-10s %6s %6s %6s";

    private TextReport() {}

    static String of(CheckReport report) {
        List<String> lines = new ArrayList<>();
        for (FileResult result : report.failing()) {
            lines.add(result.file());
            for (Finding finding : result.findings()) {
                String newPrefix = report.isNew(result, finding) ? "new " : "";
                lines.add("  " + newPrefix + finding.severity() + " " + finding.rule() + ": " + finding.subject());
                lines.add("    " + finding.message());
                lines.add("    " + finding.fix());
                result.preset().ifPresent(readable -> lines.add("    " + result.command(finding)));
            }
            lines.add("");
        }
        if (report.previous().isPresent() && !report.changes().isEmpty()) {
            report.fixed().forEach(old -> lines.add("fixed " + old.rule() + ": " + old.object() + " in " + old.file()));
            lines.add(ROW.formatted("Rule", "Object", "Before", "Now", "Change"));
            report.changes()
                    .forEach(change -> lines.add(ROW.formatted(
                            change.rule(), change.type(), change.before(), change.now(), change.difference())));
            lines.add("");
        }
        lines.add(report.summary());
        // Control characters in names are removed, so that they cannot act as terminal escape codes.
        return lines.stream()
                .map(line -> line.replaceAll("\\p{Cc}", " ") + "\n")
                .collect(Collectors.joining());
    }
}
