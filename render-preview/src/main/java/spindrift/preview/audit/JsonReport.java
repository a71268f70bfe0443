package spindrift.preview.audit;

import java.math.BigDecimal;
import spindrift.presets.Exemption;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Kind;
import spindrift.preview.check.Finding;
import spindrift.preview.check.Severity;
import spindrift.preview.check.Spot;
import spindrift.preview.check.Verdict;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A report for scripts, and for a later night to compare with. */
final class JsonReport {
    private JsonReport() {}

    static ObjectNode of(Report report) {
        ObjectNode root = Kind.JSON
                .objectNode()
                .put("format", "spindrift-check")
                .put("presets", report.presets())
                .put("errors", report.count(Severity.ERROR))
                .put("warnings", report.count(Severity.WARNING));
        report.rules().forEach(root.putArray("rules")::add);
        ArrayNode findings = root.putArray("findings");
        ArrayNode exempted = root.putArray("exempted");
        for (Result result : report.results()) {
            for (Finding finding : result.findings()) {
                ObjectNode node = of(result, finding);
                report.earlier().ifPresent(before -> node.put("new", report.isNew(result, finding)));
                findings.add(node);
            }
            for (Verdict.Excused excused : result.verdict().excused()) {
                exempted.add(of(result, excused.finding())
                        .put("reason", excused.exemption().get(Exemption.REASON)));
            }
        }
        report.earlier().ifPresent(before -> root.set("since", since(report)));
        return root;
    }

    private static ObjectNode of(Result result, Finding finding) {
        Spot spot = finding.spot();
        ObjectNode node = Kind.JSON
                .objectNode()
                .put("rule", finding.rule())
                .put("severity", finding.severity().toString())
                .put("file", result.file())
                .put("name", result.name())
                .put("path", spot.path())
                .put("type", finding.subject().type())
                .put("object", finding.subject().toString())
                .put("message", finding.subject() + ": " + finding.message())
                .put("fix", finding.fix());
        spot.force().ifPresent(force -> node.put("force", number(force)));
        spot.time().ifPresent(time -> node.put("time", number(time)));
        spot.place()
                .ifPresent(
                        at -> node.putArray("position").add(number(at.first())).add(number(at.second())));
        result.preset().ifPresent(readable -> node.put("command", result.command(finding)));
        return node;
    }

    private static ObjectNode since(Report report) {
        ObjectNode since = Kind.JSON.objectNode();
        ArrayNode changes = since.putArray("changes");
        report.changes()
                .forEach(change -> changes.addObject()
                        .put("rule", change.rule())
                        .put("type", change.type())
                        .put("before", change.before())
                        .put("now", change.now()));
        ArrayNode mended = since.putArray("mended");
        report.mended()
                .forEach(old -> mended.addObject()
                        .put("rule", old.rule())
                        .put("file", old.file())
                        .put("object", old.object()));
        return since;
    }

    private static BigDecimal number(double value) {
        return Decimals.exact(value);
    }
}
