package spindrift.presets.file;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import spindrift.presets.Preset;
import spindrift.presets.form.BadValueException;
import spindrift.presets.form.JsonLocation;
import spindrift.presets.form.ValueType;
import spindrift.presets.io.TextEncoding;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Converts presets to and from JSON. */
public final class PresetJson {
    static final String FORMAT = "spindrift";
    static final int VERSION = 1;

    private PresetJson() {}

    /** Returns the preset as JSON, with no white space if it would otherwise be too large for a preset file. */
    public static String write(Preset preset) {
        ObjectNode root = ValueType.JSON.objectNode().put("format", FORMAT).put("version", VERSION);
        return JsonPrinter.printCompactAbove(root.setAll(Preset.FORM.write(preset)), PresetFiles.MAX_BYTES);
    }

    /**
     * Reads the bytes of a preset file. There is no size limit here, so an autosave of any size can be recovered.
     *
     * @param source the file's name in errors and warnings
     */
    public static Opened read(String source, byte[] bytes) throws PresetException {
        List<String> warnings = new ArrayList<>();
        JsonLocation location = JsonLocation.root(warning -> warnings.add(source + ": " + warning));
        JsonNode root = LenientJsonParser.parse(source, TextEncoding.decode(bytes, location.warnings()));
        try {
            Preset preset = Preset.FORM.read(withoutHeader(source, root, location), location);
            return new Opened(preset, Optional.empty(), List.copyOf(warnings));
        } catch (BadValueException e) {
            throw new PresetException(source, String.valueOf(e.getMessage()), e);
        }
    }

    /** Returns whether these bytes are a preset that a newer Spindrift saved. */
    static boolean isNewer(byte[] bytes) {
        try {
            return isNewer(LenientJsonParser.parse("", TextEncoding.decode(bytes, warning -> {})));
        } catch (PresetException notJson) {
            return false;
        }
    }

    private static boolean isNewer(JsonNode root) {
        return hasOurFormat(root) && version(root) > VERSION;
    }

    /** Returns whether this is another program's JSON, and not a preset with a missing header. */
    static boolean isUnrelatedJson(JsonNode root) {
        return !hasOurFormat(root) && !root.path("sea").has("keys");
    }

    private static boolean hasOurFormat(JsonNode root) {
        return FORMAT.equals(root.path("format").stringValue(""));
    }

    private static double version(JsonNode root) {
        JsonNode version = root.path("version");
        return version.isNumber() ? version.numberValue().doubleValue() : Double.NaN;
    }

    private static JsonNode withoutHeader(String source, JsonNode root, JsonLocation location) throws PresetException {
        if (!(root instanceof ObjectNode fields)) {
            throw location.error(root, "a preset: " + Preset.FORM.allowed());
        }
        if (!hasOurFormat(root)) {
            throw headerError(root, "format", location, "\"" + FORMAT + "\". Is this a Spindrift preset?");
        }
        if (isNewer(root)) {
            String found = "version: found " + root.get("version") + ", from a newer Spindrift";
            throw new PresetException(source, found + ". This one reads up to version " + VERSION + ": update it");
        }
        if (version(root) != VERSION) {
            throw headerError(root, "version", location, String.valueOf(VERSION));
        }
        return fields.without(List.of("format", "version"));
    }

    private static BadValueException headerError(JsonNode root, String name, JsonLocation location, String allowed) {
        JsonLocation field = location.field(name);
        return root.has(name) ? field.error(root.get(name), allowed) : field.error("nothing", allowed);
    }
}
