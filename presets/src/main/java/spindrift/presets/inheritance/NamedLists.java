package spindrift.presets.inheritance;

import java.util.ArrayList;
import java.util.List;
import spindrift.presets.form.Group;
import spindrift.presets.form.ListType;

/**
 * Lists whose entries are merged by name. Each entry of a child's file stands for the first of the parent's entries with
 * its name that no earlier one stood for. If there is none, it is added at the end.
 */
final class NamedLists {
    static final String NAME = "name";

    /** An entry with this field set to true deletes the parent's entry. */
    static final String REMOVE = "remove";

    private NamedLists() {}

    static boolean isNamed(ListType<?> type) {
        return type.form().parameters().get(0).name().equals(NAME);
    }

    static <E extends Group<E>> String nameOf(E entry) {
        return (String) entry.get(entry.values().form().parameters().get(0));
    }

    /** Returns the parent's index for each of the child's first entries, for as long as they are in the parent's order. */
    static <E extends Group<E>> List<Integer> inheritedIndices(List<E> parent, List<E> child) {
        List<String> names = parent.stream().map(NamedLists::nameOf).toList();
        List<Integer> indices = new ArrayList<>();
        int next = 0;
        for (E entry : child) {
            int offset = names.subList(next, names.size()).indexOf(nameOf(entry));
            if (offset < 0) {
                break;
            }
            indices.add(next + offset);
            next += offset + 1;
        }
        return indices;
    }
}
