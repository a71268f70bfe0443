package spindrift.editor.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.UndoableEdit;
import spindrift.presets.form.Group;
import spindrift.presets.form.ListType;
import spindrift.presets.form.Parameter;

/**
 * One of the preset's lists, with the edits that the outliner makes to any of them.
 *
 * @param name empty if its entries are only numbered
 * @param adjustCopy changes a duplicate, such as by moving it clear of its original
 */
public record SceneList<E extends Group<E>>(
        SceneKind kind, ListSelection<E> selection, Optional<Parameter<E, String>> name, UnaryOperator<E> adjustCopy) {
    /** Adds an entry under a name that no other has, and selects it. */
    public void add(E entry) {
        selection.add(
                "Add " + kind.noun(),
                name.map(field -> entry.with(field, selection.uniqueName(field, entry.get(field))))
                        .orElse(entry));
        selection.pick(selection.index().getValue());
    }

    public boolean isFull() {
        return selection.list().get().size() >= ((ListType<?>) selection.list().type()).maxSize();
    }

    void rename(int index, String text) {
        name.filter(field -> field.type().accepts(text)).ifPresent(field -> {
            List<E> entries = new ArrayList<>(selection.list().get());
            boolean unchanged = entries.get(index).get(field).equals(text);
            entries.set(index, entries.get(index).with(field, unchanged ? text : selection.uniqueName(field, text)));
            selection.list().apply("Rename " + kind.noun(), entries);
        });
    }

    /** Appends copies, as many as fit, and returns their indices. Steps with one merge key are one undo step. */
    List<Integer> duplicate(List<Integer> indices, String step, Object mergeKey) {
        List<Integer> copies = new ArrayList<>();
        for (int index : indices) {
            E original = selection.list().get().get(index);
            E copy = adjustCopy.apply(name.map(
                            field -> original.with(field, selection.uniqueName(field, original.get(field))))
                    .orElse(original));
            if (!isFull()) {
                copies.add(selection.list().get().size());
                replace(
                        Stream.concat(selection.list().get().stream(), Stream.of(copy))
                                .toList(),
                        step,
                        mergeKey);
            }
        }
        return copies;
    }

    void remove(List<Integer> indices, String step, Object mergeKey) {
        replace(Visibility.without(selection.list().get(), Set.copyOf(indices)), step, mergeKey);
    }

    private void replace(List<E> entries, String step, Object mergeKey) {
        UndoableEdit<List<E>> edit = selection.list().begin(step);
        edit.set(entries);
        edit.commit(mergeKey);
    }
}
