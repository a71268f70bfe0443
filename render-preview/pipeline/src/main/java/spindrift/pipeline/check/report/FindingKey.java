package spindrift.pipeline.check.report;

import java.util.List;
import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;

/** What tells a finding from every other, from one night to the next. Its figures may change. */
record FindingKey(String file, String name, String rule, String type, String object) {
    static FindingKey of(FileResult result, Finding finding) {
        return new FindingKey(
                result.file(),
                result.name(),
                finding.rule(),
                finding.subject().type(),
                finding.subject().toString());
    }

    /** It is the same finding if the file is named alike, or lies alike in another checkout. */
    Stream<List<String>> keys() {
        return Stream.of(List.of("file", file, rule, object), List.of("name", name, rule, object));
    }
}
