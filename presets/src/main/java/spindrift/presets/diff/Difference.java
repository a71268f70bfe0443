package spindrift.presets.diff;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import spindrift.presets.Preset;

/**
 * One thing in which a second preset differs from a first.
 *
 * @param path its place in the JSON of the second or, if it is gone, of the first
 * @param label the same in the artist's words
 * @param first the value with its unit; empty, like {@code second}, where there is no such entry
 * @param revert gives the second preset with only this taken back
 */
public record Difference(
        String path, String label, String unit, String first, String second, UnaryOperator<Preset> revert) {
    /** In the order of the file. */
    public static List<Difference> between(Preset first, Preset second) {
        List<Difference> found = new ArrayList<>();
        new PresetDiff<Preset>("", "", UnaryOperator.identity(), found).ofGroups(first, second);
        return found;
    }

    @Override
    public String toString() {
        if (first.isEmpty() || second.isEmpty()) {
            return label + (first.isEmpty() ? ": added" : ": removed");
        }
        return label + ": " + first + " → " + second;
    }
}
