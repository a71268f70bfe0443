package spindrift.editor.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import spindrift.presets.form.Group;
import spindrift.presets.form.ListType;
import spindrift.presets.form.Parameter;

/** A link to the selected entry of a list. The selection follows an entry that is moved past its neighbours. */
public final class ListSelection<E extends Group<E>> implements ValueBinding<E> {
    /** Leaves a name room for a number. */
    private static final int LONGEST_STEM = 100;

    private final ParameterBinding<List<E>> list;
    private final ListType<E> kind;
    private final IntegerProperty wanted = new SimpleIntegerProperty();
    private final ObservableValue<Integer> index;
    private final ObservableValue<E> entry;

    public ListSelection(ParameterBinding<List<E>> list) {
        this.list = list;
        kind = (ListType<E>) list.kind();
        index = ComputedValue.of(this::clampedIndex);
        // Controls stay bound while the list is empty, so they need something to show.
        entry = ComputedValue.of(in -> {
            List<E> entries = in.get(list.value());
            return entries.isEmpty() ? kind.form().defaults() : entries.get(clampedIndex(in));
        });
    }

    public ParameterBinding<List<E>> list() {
        return list;
    }

    /** −1 while the list is empty. */
    public ObservableValue<Integer> index() {
        return index;
    }

    public void select(int place) {
        wanted.set(place);
    }

    @Override
    public ObservableValue<E> value() {
        return entry;
    }

    @Override
    public UndoableEdit<E> begin(String name) {
        UndoableEdit<Optional<E>> edit = beginReplacing(name);
        return edit.through(changed -> edit.set(Optional.of(changed)));
    }

    /** Starts a change of the selected entry, in which setting nothing removes it. */
    public UndoableEdit<Optional<E>> beginReplacing(String name) {
        return begin(name, true);
    }

    /** Starts a change in which what is set is a new entry, which becomes the selected one. */
    public UndoableEdit<Optional<E>> beginAdding(String name) {
        return begin(name, false);
    }

    public void add(String name, E added) {
        finish(beginAdding(name), Optional.of(added));
    }

    public void remove(String name) {
        finish(beginReplacing(name), Optional.empty());
    }

    /** A name that no entry has: the one given or, if that is taken, the same with a number after it. */
    public String freeName(Parameter<E, String> name, String wanted) {
        Set<String> taken = list.get().stream().map(other -> other.get(name)).collect(Collectors.toSet());
        String unnumbered = wanted.replaceFirst(" \\d+$", "");
        String stem = unnumbered.substring(0, Math.min(LONGEST_STEM, unnumbered.length()));
        return Stream.concat(
                        Stream.of(wanted),
                        IntStream.iterate(2, number -> number + 1).mapToObj(number -> stem + " " + number))
                .filter(candidate -> !taken.contains(candidate))
                .findFirst()
                .orElseThrow();
    }

    public ObservableValue<Boolean> cannotRemove() {
        return list.value().map(entries -> entries.size() <= kind.minSize());
    }

    private void finish(UndoableEdit<Optional<E>> edit, Optional<E> outcome) {
        edit.set(outcome);
        edit.commit();
    }

    private int clampedIndex(Inputs in) {
        return Math.min(
                Math.max(0, in.get(wanted).intValue()), in.get(list.value()).size() - 1);
    }

    private UndoableEdit<Optional<E>> begin(String name, boolean replacing) {
        UndoableEdit<List<E>> edit = list.begin(name);
        List<E> others = new ArrayList<>(list.get());
        int selected = clampedIndex(Inputs.UNTRACKED);
        if (replacing && selected >= 0) {
            others.remove(selected);
        }
        int place = replacing ? Math.max(0, selected) : others.size();
        return new UndoableEdit<>() {
            @Override
            public boolean set(Optional<E> outcome) {
                List<E> entries = new ArrayList<>(others);
                outcome.ifPresent(changed -> entries.add(place, changed));
                boolean accepted = edit.set(entries);
                if (accepted && outcome.isPresent()) {
                    select(kind.sortKey().isPresent() ? kind.normalise(entries).indexOf(outcome.get()) : place);
                }
                return accepted;
            }

            @Override
            public void commit(Object visit) {
                edit.commit(visit);
            }

            @Override
            public void cancel() {
                edit.cancel();
                select(selected);
            }
        };
    }
}
