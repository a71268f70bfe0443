package spindrift.presets.form;

import java.util.stream.IntStream;

/** Levenshtein distance. It is written here so that a game that reads presets needs no library but Jackson. */
final class EditDistance {
    private EditDistance() {}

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
