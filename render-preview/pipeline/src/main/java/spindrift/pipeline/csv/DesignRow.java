package spindrift.pipeline.csv;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import spindrift.presets.form.Range;

/**
 * One row of a design sheet. An empty cell expects nothing.
 *
 * @param preset the file's path or name, with or without its extension, or the preset's own name
 * @param greatestHeight the significant wave height that the sea must stay within, m
 */
public record DesignRow(
        long line, String preset, Optional<Range> forces, Optional<Double> greatestHeight, Optional<Integer> ships) {

    /** Whether it is the row of the preset in a file. Capitals do not count. */
    boolean namesFile(String file) {
        return ("/" + plain(file)).endsWith("/" + plain(preset));
    }

    private static String plain(String path) {
        return Normalizer.normalize(path, Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .replace('\\', '/')
                .replaceAll("^\\./|\\.json$", "");
    }
}
