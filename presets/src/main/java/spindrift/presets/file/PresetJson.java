package spindrift.presets.file;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import spindrift.presets.Preset;
import spindrift.presets.form.BadValueException;
import spindrift.presets.form.JsonLocation;
import spindrift.presets.form.PresetReferenceType;
import spindrift.presets.form.ValueType;
import spindrift.presets.inheritance.Overrides;
import spindrift.presets.track.TracksJson;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Converts presets to and from JSON. */
public final class PresetJson {
    static final String FORMAT = "spindrift";
    static final int VERSION = 2;
    static final String EXTENDS = "extends";

    private PresetJson() {}

    /** Returns the preset as JSON, with no white space if it would otherwise be too large for a preset file. */
    public static String write(Preset preset) {
        ObjectNode root = ValueType.JSON.objectNode().put("format", FORMAT).put("version", VERSION);
        preset.parent().ifPresent(parent -> root.put(EXTENDS, parent.reference()));
        root.setAll(preset.parent().isPresent() ? Overrides.write(preset) : allFields(preset));
        return JsonPrinter.printCompactAbove(root, PresetFiles.MAX_BYTES);
    }

    private static ObjectNode allFields(Preset preset) {
        ObjectNode fields = Preset.FORM.write(preset);
        TracksJson.addTo(fields, preset, path -> true);
        return fields;
    }

    /**
     * Reads the bytes of a preset file. There is no size limit here, so an autosave of any size can be recovered.
     *
     * @param source the file's name in errors and warnings
     */
    public static Opened read(String source, byte[] bytes) throws PresetException {
        return read(source, bytes, ParentResolver.start());
    }

    static Opened read(String source, byte[] bytes, ParentResolver resolver) throws PresetException {
        List<String> warnings = new ArrayList<>();
        JsonLocation location = JsonLocation.root(warning -> warnings.add(source + ": " + warning));
        JsonNode root = LenientJsonParser.parse(source, bytes, location.warnings());
        try {
            ObjectNode fields = upgradedFields(source, root, location);
            String reference = parentReference(fields.remove(EXTENDS), location);
            Preset preset = reference.isEmpty()
                    ? resolver.withAbsolutePaths(readAllFields(fields, location))
                    : Overrides.read(
                            resolver.open(source, reference, warnings::add),
                            fields,
                            location,
                            resolver::withAbsolutePaths);
            return new Opened(preset, Optional.empty(), List.copyOf(warnings));
        } catch (BadValueException e) {
            throw new PresetException(source, String.valueOf(e.getMessage()), e);
        }
    }

    private static String parentReference(@Nullable JsonNode field, JsonLocation root) {
        return field == null || field.isNull() ? "" : PresetReferenceType.INSTANCE.read(field, root.field(EXTENDS));
    }

    private static Preset readAllFields(ObjectNode fields, JsonLocation location) {
        return TracksJson.read(
                Preset.FORM.read(fields.deepCopy().without(TracksJson.FIELD), location), fields, location);
    }

    /** Returns whether these bytes are a preset that a newer Spindrift saved. */
    static boolean isNewer(byte[] bytes) {
        try {
            return isNewer(LenientJsonParser.parse("", bytes, warning -> {}));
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

    /** Checks the header, and returns the other fields as the current version has them. */
    private static ObjectNode upgradedFields(String source, JsonNode root, JsonLocation location)
            throws PresetException {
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
        if (version(root) == 1) {
            Version1Migration.apply(fields, location);
        } else if (version(root) != VERSION) {
            throw headerError(root, "version", location, "the number 1 or " + VERSION);
        }
        return fields.without(List.of("format", "version"));
    }

    private static BadValueException headerError(JsonNode root, String name, JsonLocation location, String allowed) {
        JsonLocation field = location.field(name);
        return root.has(name) ? field.error(root.get(name), allowed) : field.error("nothing", allowed);
    }
}
