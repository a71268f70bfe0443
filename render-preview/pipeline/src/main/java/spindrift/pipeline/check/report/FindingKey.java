package spindrift.pipeline.check.report;

import java.util.List;
import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;

/** Identifies a finding across runs, even if the numbers in its message change. */
record FindingKey(String file, String name, String rule, String type, String object) {
    static FindingKey of(FileResult result, Finding finding) {
        return new FindingKey(
                result.file(),
                result.name(),
                finding.rule(),
                finding.subject().type(),
                finding.subject().toString());
    }

    /** Two findings match if their files have the same path as given, or the same path within the checked folder. */
    Stream<List<String>> keys() {
        return Stream.of(List.of("file", file, rule, object), List.of("name", name, rule, object));
    }
}
