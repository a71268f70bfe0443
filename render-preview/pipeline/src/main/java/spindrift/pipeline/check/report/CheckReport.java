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
 * The results of checking a set of presets.
 *
 * @param presets the number of presets that were checked
 * @param rules the ids of the rules that were run
 * @param previous the report to compare with
 */
public record CheckReport(
        int presets, List<String> rules, List<FileResult> results, Optional<PreviousReport> previous) {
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

    /** Returns the files that have findings, those with errors first. */
    public List<FileResult> failing() {
        return results.stream()
                .filter(result -> !result.findings().isEmpty())
                .sorted(Comparator.comparing(result -> result.findings().get(0).severity()))
                .toList();
    }

    /** Returns whether the previous report lacks a finding; false if there is no previous report. */
    boolean isNew(FileResult result, Finding finding) {
        return previous.filter(before -> !before.has(FindingKey.of(result, finding)))
                .isPresent();
    }

    /** Returns the previous findings that are gone, for the rules that were run. */
    List<FindingKey> fixed() {
        PreviousReport now = new PreviousReport(currentKeys());
        return before().stream().filter(old -> !now.has(old)).toList();
    }

    /** Returns the counts for each rule and object type that has findings in either report. */
    List<Change> changes() {
        Map<List<String>, Long> before = countByRuleAndType(before());
        Map<List<String>, Long> now = countByRuleAndType(currentKeys());
        return Stream.concat(before.keySet().stream(), now.keySet().stream())
                .distinct()
                .map(key -> new Change(key.get(0), key.get(1), before.getOrDefault(key, 0L), now.getOrDefault(key, 0L)))
                .sorted(Comparator.comparing(Change::rule).thenComparing(Change::type))
                .toList();
    }

    /** Returns a summary such as "12 presets: 1 error, 2 warnings". */
    public String summary() {
        String found = withPlural(presets, "preset") + ": " + withPlural(count(Severity.ERROR), "error") + ", "
                + withPlural(count(Severity.WARNING), "warning");
        return previous.map(before -> {
                    long newCount = currentKeys().stream()
                            .filter(each -> !before.has(each))
                            .count();
                    return found + "; " + newCount + " new, " + fixed().size() + " fixed";
                })
                .orElse(found);
    }

    private static String withPlural(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    private List<FindingKey> currentKeys() {
        return results.stream()
                .flatMap(result -> result.findings().stream().map(finding -> FindingKey.of(result, finding)))
                .toList();
    }

    private List<FindingKey> before() {
        return previous.stream()
                .flatMap(report -> report.findings().stream())
                .filter(old -> rules.contains(old.rule()))
                .toList();
    }

    private static Map<List<String>, Long> countByRuleAndType(List<FindingKey> findings) {
        return findings.stream()
                .collect(Collectors.groupingBy(each -> List.of(each.rule(), each.type()), Collectors.counting()));
    }
}
