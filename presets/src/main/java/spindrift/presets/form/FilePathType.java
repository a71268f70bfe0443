package spindrift.presets.form;

import java.util.List;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The path of a file, with {@code /} whichever way it was typed, or empty for none.
 *
 * @param without what is used when there is no file, in the artist's words
 * @param extensions those that a file chooser offers
 */
public record FilePathType(String without, List<String> extensions) implements ValueType<String> {
    public static FilePathType of(String without, String... extensions) {
        return new FilePathType(without, List.of(extensions));
    }

    /** The last part of a reference. */
    public static String nameOf(String reference) {
        return reference.substring(reference.lastIndexOf('/') + 1);
    }

    @Override
    public String allowed() {
        return "a file's path of at most " + TextType.LONGEST + " characters";
    }

    @Override
    public boolean accepts(String value) {
        return TextType.KIND.accepts(value);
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
    public String read(JsonNode node, JsonLocation place) {
        if (!node.isString() || !accepts(node.stringValue())) {
            throw place.error(node, allowed());
        }
        return node.stringValue();
    }

    @Override
    public JsonNode write(String value) {
        return TextType.KIND.write(value);
    }

    @Override
    public ObjectNode schema() {
        return TextType.KIND.schema();
    }
}
