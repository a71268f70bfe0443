package spindrift.pipeline.engine;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import spindrift.pipeline.engine.pack.PackageWriter;
import spindrift.presets.file.JsonPrinter;
import spindrift.presets.form.ValueType;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * The list of what exports have written into a project. Its keys are paths from the project's root.
 *
 * @param version the package format of the newest export
 * @param hashes the SHA-256 of each file of code and of the demo, as it was written
 * @param presets the preset that each package was made from
 */
record ExportRecord(int version, SortedMap<String, String> hashes, SortedMap<String, String> presets) {
    /** Game engines do not import a file whose name starts with a dot. */
    static final String FILE = ".spindrift-export.json";

    private static final String FORMAT = "spindrift-export";

    /** Returns an empty record if the project has none. */
    static ExportRecord read(Path project) throws IOException {
        Path file = project.resolve(FILE);
        if (!Files.exists(file)) {
            return new ExportRecord(PackageWriter.VERSION, new TreeMap<>(), new TreeMap<>());
        }
        JsonNode json = parse(Files.readAllBytes(file));
        if (!json.path("format").asString("").equals(FORMAT)
                || !json.path("version").isInt()) {
            throw new IOException(FILE + ", the list of exported files, is damaged. Restore or delete it");
        }
        return new ExportRecord(
                json.path("version").intValue(), texts(json.path("files")), texts(json.path("packages")));
    }

    private static JsonNode parse(byte[] text) {
        try {
            return JsonMapper.shared().readTree(text);
        } catch (JacksonException damaged) {
            return ValueType.JSON.missingNode();
        }
    }

    private static SortedMap<String, String> texts(JsonNode object) {
        SortedMap<String, String> texts = new TreeMap<>();
        for (Map.Entry<String, JsonNode> entry : object.properties()) {
            texts.put(entry.getKey(), entry.getValue().asString(""));
        }
        return texts;
    }

    byte[] toBytes() {
        ObjectNode json = ValueType.JSON.objectNode().put("format", FORMAT).put("version", PackageWriter.VERSION);
        presets.forEach(json.putObject("packages")::put);
        hashes.forEach(json.putObject("files")::put);
        return JsonPrinter.print(json).getBytes(StandardCharsets.UTF_8);
    }
}
