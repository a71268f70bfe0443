package spindrift.presets.file;

import spindrift.presets.Preset;
import spindrift.presets.form.PresetReferenceType;
import spindrift.presets.form.ValueType;
import spindrift.presets.track.TracksJson;
import tools.jackson.databind.node.ObjectNode;

/** Generates the JSON Schema of a preset file from the parameter declarations. */
public final class PresetSchema {
    private PresetSchema() {}

    public static String text() {
        ObjectNode schema = ValueType.JSON.objectNode();
        schema.put("$schema", "https://json-schema.org/draft/2020-12/schema");
        schema.put("title", "Spindrift preset").put("type", "object");
        schema.putArray("required").add("format").add("version");
        ObjectNode properties = schema.putObject("properties");
        properties.putObject("format").put("const", PresetJson.FORMAT);
        properties.putObject("version").putArray("enum").add(1).add(PresetJson.VERSION);
        properties
                .putObject(PresetJson.EXTENDS)
                .put("title", "Parent")
                .put(
                        "description",
                        "The preset that gives what this file leaves out: a file relative to this one, or a library name.")
                .setAll(PresetReferenceType.INSTANCE.schema());
        properties.setAll(Preset.FORM.schema().withObjectProperty("properties"));
        properties.set(TracksJson.FIELD, TracksJson.schema());
        return JsonPrinter.print(schema);
    }
}
