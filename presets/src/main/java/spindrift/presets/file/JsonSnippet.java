package spindrift.presets.file;

import java.nio.charset.StandardCharsets;
import spindrift.presets.form.BadValueException;
import spindrift.presets.form.JsonLocation;
import spindrift.presets.form.ValueType;

/**
 * Converts a ramp or a list of keys to and from text, for the clipboard and swatches. It is the same JSON as in a
 * preset.
 */
public final class JsonSnippet {
    private JsonSnippet() {}

    public static <T> String write(ValueType<T> type, T value) {
        return JsonPrinter.print(type.write(value));
    }

    /** Parses a snippet. Error messages call the text {@code source}. */
    public static <T> T read(String source, ValueType<T> type, String text) throws PresetException {
        try {
            return type.read(
                    LenientJsonParser.parse(source, text.getBytes(StandardCharsets.UTF_8), warning -> {}),
                    JsonLocation.root(warning -> {}));
        } catch (BadValueException e) {
            throw new PresetException(source, String.valueOf(e.getMessage()), e);
        }
    }
}
