package spindrift.pipeline.check.report;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.Severity;

/**
 * What an audit found.
 *
 * @param presets how many were checked
 * @param rules the ids of those that were run
 * @param earlier the report to compare with
 */
public record CheckReport(int presets, List<String> rules, List<FileResult> results, Optional<PreviousReport> earlier) {
    /** How many objects of one type broke one rule, in the earlier report and in this one. */
    record Change(String rule, String type, long before, long now) {
        public String difference() {
            return now > before ? "+" + (now - before) : String.valueOf(now - before);
        }
    }

    public long count(Severity severity) {
        return results.stream()
                .flatMap(result -> result.findings().stream())
                .filter(finding -> finding.severity() == severity)
                .count();
    }

    /** Those with findings, the ones with errors first. */
    public List<FileResult> failing() {
        return results.stream()
                .filter(result -> !result.findings().isEmpty())
                .sorted(Comparator.comparing(result -> result.findings().get(0).severity()))
                .toList();
    }

    /** False if there is nothing to compare with. */
    boolean isNew(FileResult result, Finding finding) {
        return earlier.filter(before -> !before.has(FindingKey.of(result, finding)))
                .isPresent();
    }

    /** The earlier findings that are gone, of the rules that were run. */
    List<FindingKey> fixed() {
        PreviousReport now = new PreviousReport(noted());
        return before().stream().filter(old -> !now.has(old)).toList();
    }

    /** For each rule and type of object with findings in either report. */
    List<Change> changes() {
        Map<List<String>, Long> before = tally(before());
        Map<List<String>, Long> now = tally(noted());
        return Stream.concat(before.keySet().stream(), now.keySet().stream())
                .distinct()
                .map(key -> new Change(key.get(0), key.get(1), before.getOrDefault(key, 0L), now.getOrDefault(key, 0L)))
                .sorted(Comparator.comparing(Change::rule).thenComparing(Change::type))
                .toList();
    }

    /** Such as "12 presets: 1 error, 2 warnings". */
    public String summary() {
        String found = counted(presets, "preset") + ": " + counted(count(Severity.ERROR), "error") + ", "
                + counted(count(Severity.WARNING), "warning");
        return earlier.map(before -> {
                    long fresh =
                            noted().stream().filter(each -> !before.has(each)).count();
                    return found + "; " + fresh + " new, " + fixed().size() + " mended";
                })
                .orElse(found);
    }

    private static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    private List<FindingKey> noted() {
        return results.stream()
                .flatMap(result -> result.findings().stream().map(finding -> FindingKey.of(result, finding)))
                .toList();
    }

    private List<FindingKey> before() {
        return earlier.stream()
                .flatMap(report -> report.findings().stream())
                .filter(old -> rules.contains(old.rule()))
                .toList();
    }

    private static Map<List<String>, Long> tally(List<FindingKey> findings) {
        return findings.stream()
                .collect(Collectors.groupingBy(each -> List.of(each.rule(), each.type()), Collectors.counting()));
    }
}
