package spindrift.pipeline.check.report;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.AssetFile;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The findings of a JSON report, to compare a later one with. */
public final class PreviousReport {
    private static final long MAX_MEBIBYTES = 128;

    private final List<FindingKey> findings;
    private final Set<List<String>> keys;

    PreviousReport(List<FindingKey> findings) {
        this.findings = findings;
        keys = findings.stream().flatMap(FindingKey::keys).collect(Collectors.toSet());
    }

    public static PreviousReport open(Path file) throws AssetException {
        String wanted = "it must be a report that check wrote as JSON";
        JsonNode root;
        try (InputStream text = Files.newInputStream(AssetFile.check(file.toString(), MAX_MEBIBYTES))) {
            root = JsonMapper.shared().readTree(text);
        } catch (IOException e) {
            throw new AssetException(e);
        } catch (JacksonException e) {
            throw new AssetException("it is not valid JSON, but " + wanted, e);
        }
        if (!root.path("findings").isArray()) {
            throw new AssetException("it has no list of findings, but " + wanted);
        }
        return new PreviousReport(root.path("findings")
                .valueStream()
                .map(each -> new FindingKey(
                        text(each, "file"),
                        text(each, "name"),
                        text(each, "rule"),
                        text(each, "type"),
                        text(each, "object")))
                .toList());
    }

    private static String text(JsonNode finding, String field) {
        return finding.path(field).stringValue("");
    }

    List<FindingKey> findings() {
        return findings;
    }

    boolean has(FindingKey finding) {
        return finding.keys().anyMatch(keys::contains);
    }
}
