package spindrift.presets.file;

import spindrift.presets.form.BadValueException;
import spindrift.presets.form.JsonLocation;
import spindrift.presets.form.ValueType;

/** A ramp or a list of keys as text, for the clipboard and for swatches. It is the same JSON as in a preset. */
public final class JsonSnippet {
    private JsonSnippet() {}

    public static <T> String write(ValueType<T> kind, T value) {
        return JsonPrinter.print(kind.write(value));
    }

    /** {@code source} is what errors call the text. */
    public static <T> T read(String source, ValueType<T> kind, String text) throws PresetException {
        try {
            return kind.read(LenientJsonParser.parse(source, text), JsonLocation.root(warning -> {}));
        } catch (BadValueException e) {
            throw new PresetException(source, String.valueOf(e.getMessage()), e);
        }
    }
}
