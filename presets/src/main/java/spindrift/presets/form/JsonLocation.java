package spindrift.presets.form;

import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/** The JSON path of the value being read, and the consumer of warnings about it. */
public record JsonLocation(String path, Consumer<String> warnings) {
    private static final int MAX_QUOTE_LENGTH = 60;

    public static JsonLocation root(Consumer<String> warnings) {
        return new JsonLocation("", warnings);
    }

    public JsonLocation field(String name) {
        return new JsonLocation(path.isEmpty() ? name : path + "." + name, warnings);
    }

    public JsonLocation entry(int index) {
        return new JsonLocation(path + "[" + index + "]", warnings);
    }

    public void warn(String message) {
        warnings.accept(path + ": " + message);
    }

    public BadValueException error(JsonNode found, String allowed) {
        String text = found.toString();
        if (found.isString()
                && allowed.contains("number")
                && NumberText.parse(found.stringValue()).isPresent()) {
            return error("the text " + text, allowed + ", with no quotes");
        }
        return error(text.length() <= MAX_QUOTE_LENGTH ? text : text.substring(0, MAX_QUOTE_LENGTH) + "...", allowed);
    }

    public BadValueException error(String found, String allowed) {
        String where = path.isEmpty() ? "" : path + ": ";
        return new BadValueException(where + "found " + found + ", but it must be " + allowed);
    }
}
