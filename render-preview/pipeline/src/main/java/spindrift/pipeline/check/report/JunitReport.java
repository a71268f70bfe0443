package spindrift.pipeline.check.report;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.Severity;

/** Writes JUnit XML for a build server: a test suite for each file, and a test case for each rule. Only errors fail. */
final class JunitReport {
    private JunitReport() {}

    static String of(CheckReport report) {
        StringBuilder xml = new StringBuilder(
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"spindrift check\">\n");
        for (FileResult result : report.results()) {
            Map<String, List<Finding>> byRule =
                    result.findings().stream().collect(Collectors.groupingBy(Finding::rule));
            List<String> rules = report.rules().stream()
                    .filter(rule -> result.preset().isPresent() || byRule.containsKey(rule))
                    .toList();
            long failures = byRule.values().stream().filter(JunitReport::fail).count();
            xml.append("  <testsuite name=\"%s\" tests=\"%s\" failures=\"%s\" errors=\"0\">\n"
                    .formatted(escaped(result.file()), rules.size(), failures));
            for (String rule : rules) {
                xml.append("    <testcase classname=\"%s\" name=\"%s\">%s</testcase>\n"
                        .formatted(
                                escaped(result.file()),
                                rule,
                                outcome(report, result, byRule.getOrDefault(rule, List.of()))));
            }
            xml.append("  </testsuite>\n");
        }
        return xml.append("</testsuites>\n").toString();
    }

    private static String outcome(CheckReport report, FileResult result, List<Finding> findings) {
        if (findings.isEmpty()) {
            return "";
        }
        String details = findings.stream()
                .map(finding -> (report.isNew(result, finding) ? "New. " : "") + finding.subject() + ": "
                        + finding.message() + " " + finding.fix()
                        + result.preset()
                                .map(readable -> "\n" + result.command(finding))
                                .orElse(""))
                .collect(Collectors.joining("\n"));
        Finding first = findings.get(0);
        return fail(findings)
                ? "<failure message=\"%s\">%s</failure>"
                        .formatted(escaped(first.subject() + ": " + first.message()), escaped(details))
                : "<system-out>warning: " + escaped(details) + "</system-out>";
    }

    private static boolean fail(List<Finding> findings) {
        return findings.get(0).severity() == Severity.ERROR;
    }

    private static String escaped(String text) {
        return StringEscapeUtils.escapeXml10(text);
    }
}
