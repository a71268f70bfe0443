package spindrift.presets.form;

import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Another preset: the path of its file or, if there is no extension, its name in the library. Empty is none. */
public enum PresetReferenceType implements ValueType<String> {
    INSTANCE;

    /** A reference that is a file. */
    public static final FilePathType FILE = FilePathType.of("None", "json");

    /** Returns whether a reference has the form of a library name. The library may not have it. */
    public static boolean isLibraryName(String reference) {
        return reference.matches("[\\w-]+(/[\\w-]+)*");
    }

    @Override
    public String allowed() {
        return "the path of a preset file, or a name in the library";
    }

    @Override
    public boolean accepts(String value) {
        return FILE.accepts(value);
    }

    @Override
    public String normalise(String value) {
        return FILE.normalise(value);
    }

    @Override
    public String mapFiles(String value, UnaryOperator<String> change) {
        if (isLibraryName(value)) {
            return value;
        }
        String path = normalise(FILE.mapFiles(value, change));
        return isLibraryName(path) ? "./" + path : path;
    }

    @Override
    public String read(JsonNode node, JsonLocation location) {
        if (!node.isString() || !accepts(node.stringValue())) {
            throw location.error(node, allowed());
        }
        return normalise(node.stringValue());
    }

    @Override
    public JsonNode write(String value) {
        return FILE.write(value);
    }

    @Override
    public ObjectNode schema() {
        return FILE.schema();
    }
}
