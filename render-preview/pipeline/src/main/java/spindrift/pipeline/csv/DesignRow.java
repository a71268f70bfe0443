package spindrift.pipeline.csv;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import spindrift.presets.form.Range;

/**
 * One row of a design sheet. An empty cell is not checked.
 *
 * @param preset the file's path or name, with or without its extension, or the preset's own name
 * @param maxHeight the maximum significant wave height, in metres
 */
public record DesignRow(
        long line, String preset, Optional<Range> forces, Optional<Double> maxHeight, Optional<Integer> ships) {

    /** Returns whether this row names a file, ignoring case. */
    boolean namesFile(String file) {
        return ("/" + normalise(file)).endsWith("/" + normalise(preset));
    }

    private static String normalise(String path) {
        return Normalizer.normalize(path, Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .replace('\\', '/')
                .replaceAll("^\\./|\\.json$", "");
    }
}
