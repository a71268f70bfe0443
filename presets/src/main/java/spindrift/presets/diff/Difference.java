package spindrift.presets.diff;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import spindrift.presets.Preset;

/**
 * One difference between two presets.
 *
 * @param path the JSON path in the second preset or, for a removed entry, in the first
 * @param label the same path in the editor's labels
 * @param first the first value with its unit; like {@code second}, it is empty if the entry does not exist
 * @param revert returns the second preset with only this difference undone
 */
public record Difference(
        String path, String label, String unit, String first, String second, UnaryOperator<Preset> revert) {
    /** Returns all differences, in file order. */
    public static List<Difference> between(Preset first, Preset second) {
        List<Difference> found = new ArrayList<>();
        new PresetDiff<Preset>("", "", UnaryOperator.identity(), found).compareGroups(first, second);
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
