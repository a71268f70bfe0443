package spindrift.pipeline.check.report;

import java.math.BigDecimal;
import spindrift.pipeline.check.CheckResult;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.FindingLocation;
import spindrift.pipeline.check.Severity;
import spindrift.presets.Exemption;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.ValueType;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes a JSON report, for scripts and for comparing with a later run. */
final class JsonReport {
    private JsonReport() {}

    static ObjectNode of(CheckReport report) {
        ObjectNode root = ValueType.JSON
                .objectNode()
                .put("format", "spindrift-check")
                .put("presets", report.presets())
                .put("errors", report.count(Severity.ERROR))
                .put("warnings", report.count(Severity.WARNING));
        report.rules().forEach(root.putArray("rules")::add);
        ArrayNode findings = root.putArray("findings");
        ArrayNode exempted = root.putArray("exempted");
        for (FileResult result : report.results()) {
            for (Finding finding : result.findings()) {
                ObjectNode node = of(result, finding);
                report.previous().ifPresent(before -> node.put("new", report.isNew(result, finding)));
                findings.add(node);
            }
            for (CheckResult.Exempted exemptedFinding : result.checkResult().exempted()) {
                exempted.add(of(result, exemptedFinding.finding())
                        .put("reason", exemptedFinding.exemption().get(Exemption.REASON)));
            }
        }
        report.previous().ifPresent(before -> root.set("since", since(report)));
        return root;
    }

    private static ObjectNode of(FileResult result, Finding finding) {
        FindingLocation location = finding.location();
        ObjectNode node = ValueType.JSON
                .objectNode()
                .put("rule", finding.rule())
                .put("severity", finding.severity().toString())
                .put("file", result.file())
                .put("name", result.name())
                .put("path", location.path())
                .put("type", finding.subject().type())
                .put("object", finding.subject().toString())
                .put("message", finding.subject() + ": " + finding.message())
                .put("fix", finding.fix());
        location.force().ifPresent(force -> node.put("force", number(force)));
        location.time().ifPresent(time -> node.put("time", number(time)));
        location.position()
                .ifPresent(
                        at -> node.putArray("position").add(number(at.first())).add(number(at.second())));
        result.preset().ifPresent(readable -> node.put("command", result.command(finding)));
        return node;
    }

    private static ObjectNode since(CheckReport report) {
        ObjectNode since = ValueType.JSON.objectNode();
        ArrayNode changes = since.putArray("changes");
        report.changes()
                .forEach(change -> changes.addObject()
                        .put("rule", change.rule())
                        .put("type", change.type())
                        .put("before", change.before())
                        .put("now", change.now()));
        ArrayNode fixed = since.putArray("mended");
        report.fixed()
                .forEach(old -> fixed.addObject()
                        .put("rule", old.rule())
                        .put("file", old.file())
                        .put("object", old.object()));
        return since;
    }

    private static BigDecimal number(double value) {
        return Decimals.toBigDecimal(value);
    }
}
