package spindrift.presets.file;

import spindrift.presets.form.BadValueException;
import spindrift.presets.form.Kind;
import spindrift.presets.form.Place;

/** A ramp or a list of keys as text, for the clipboard and for swatches. It is the same JSON as in a preset. */
public final class Snippet {
    private Snippet() {}

    public static <T> String write(Kind<T> kind, T value) {
        return JsonLayout.print(kind.write(value));
    }

    /** {@code source} is what errors call the text. */
    public static <T> T read(String source, Kind<T> kind, String text) throws PresetException {
        try {
            return kind.read(JsonSyntax.parse(source, text), Place.root(warning -> {}));
        } catch (BadValueException e) {
            throw new PresetException(source, String.valueOf(e.getMessage()), e);
        }
    }
}
