package spindrift.presets.form;

import java.util.List;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A file path with forward slashes, or empty for no file.
 *
 * @param emptyLabel what the editor shows when there is no file, such as "Built-in sky"
 * @param extensions the extensions that a file chooser offers
 */
public record FilePathType(String emptyLabel, List<String> extensions) implements ValueType<String> {
    public static FilePathType of(String emptyLabel, String... extensions) {
        return new FilePathType(emptyLabel, List.of(extensions));
    }

    /** Returns the file name at the end of a path. */
    public static String nameOf(String reference) {
        return reference.substring(reference.lastIndexOf('/') + 1);
    }

    @Override
    public String allowed() {
        return "a file path of at most " + TextType.MAX_LENGTH + " characters";
    }

    @Override
    public boolean accepts(String value) {
        return TextType.INSTANCE.accepts(value);
    }

    @Override
    public String normalise(String value) {
        return value.replace('\\', '/');
    }

    @Override
    public String mapFiles(String value, UnaryOperator<String> change) {
        String changed = value.isEmpty() ? value : change.apply(value);
        return accepts(changed) ? changed : value;
    }

    @Override
    public String read(JsonNode node, JsonLocation location) {
        if (!node.isString() || !accepts(node.stringValue())) {
            throw location.error(node, allowed());
        }
        return node.stringValue();
    }

    @Override
    public JsonNode write(String value) {
        return TextType.INSTANCE.write(value);
    }

    @Override
    public ObjectNode schema() {
        return TextType.INSTANCE.schema();
    }
}
