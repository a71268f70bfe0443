package spindrift.presets.form;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;

/** Levenshtein distance. It is written here so that a game that reads presets needs no library but Jackson. */
public final class EditDistance {
    private EditDistance() {}

    /** Returns the name that a misspelt one is closest to, whatever their case. */
    public static String nearest(String typed, Collection<String> names) {
        String lower = typed.toLowerCase(Locale.ROOT);
        return Collections.min(names, Comparator.comparing(name -> between(lower, name.toLowerCase(Locale.ROOT))));
    }

    /** Returns the fewest characters that must be inserted, deleted or replaced to turn one text into another. */
    static int between(String first, String second) {
        int[] previous = IntStream.rangeClosed(0, second.length()).toArray();
        for (int i = 0; i < first.length(); i++) {
            int[] row = new int[previous.length];
            row[0] = i + 1;
            for (int j = 0; j < second.length(); j++) {
                int replace = previous[j] + (first.charAt(i) == second.charAt(j) ? 0 : 1);
                row[j + 1] = Math.min(replace, Math.min(previous[j + 1], row[j]) + 1);
            }
            previous = row;
        }
        return previous[second.length()];
    }
}
