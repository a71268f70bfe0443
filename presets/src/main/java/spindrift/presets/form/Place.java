package spindrift.presets.form;

import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/** Where in a file a value is being read, and where warnings about it go. */
public record Place(String path, Consumer<String> warnings) {
    private static final int LONGEST_QUOTE = 60;

    public static Place root(Consumer<String> warnings) {
        return new Place("", warnings);
    }

    public Place field(String name) {
        return new Place(path.isEmpty() ? name : path + "." + name, warnings);
    }

    Place entry(int index) {
        return new Place(path + "[" + index + "]", warnings);
    }

    void warn(String message) {
        warnings.accept(path + ": " + message);
    }

    public BadValueException refuse(JsonNode found, String allowed) {
        String text = found.toString();
        return refuse(text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...", allowed);
    }

    public BadValueException refuse(String found, String allowed) {
        String where = path.isEmpty() ? "" : path + ": ";
        return new BadValueException(where + "found " + found + ", but it must be " + allowed);
    }
}
