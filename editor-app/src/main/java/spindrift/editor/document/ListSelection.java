package spindrift.editor.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import spindrift.presets.form.Group;
import spindrift.presets.form.ListType;
import spindrift.presets.form.Parameter;

/** A binding to the selected entry of a list. The selection follows an entry that is moved past its neighbours. */
public final class ListSelection<E extends Group<E>> implements ValueBinding<E> {
    /** This leaves room for a number at the end of a name. */
    private static final int MAX_BASE_NAME_LENGTH = 100;

    private final ParameterBinding<List<E>> list;
    private final ListType<E> type;
    private final IntegerProperty requestedIndex = new SimpleIntegerProperty();
    private final ObservableValue<Integer> index;
    private final ObservableValue<E> entry;
    private List<Integer> several = List.of();
    private IntConsumer onPicked = position -> {};

    public ListSelection(ParameterBinding<List<E>> list) {
        this.list = list;
        type = (ListType<E>) list.type();
        index = ComputedValue.of(this::clampedIndex);
        // Controls stay bound while the list is empty, so they need something to show.
        entry = ComputedValue.of(in -> {
            List<E> entries = in.get(list.value());
            return entries.isEmpty() ? type.form().defaults() : entries.get(clampedIndex(in));
        });
    }

    public ParameterBinding<List<E>> list() {
        return list;
    }

    /** Returns the selected index, or −1 while the list is empty. */
    public ObservableValue<Integer> index() {
        return index;
    }

    public void select(int position) {
        requestedIndex.set(position);
    }

    /** Selects an entry because the user has asked for it, and tells the listener. */
    public void pick(int position) {
        select(position);
        onPicked.accept(position);
    }

    public void setOnPicked(IntConsumer listener) {
        onPicked = listener;
    }

    /** Selects the last of some entries, if there are any. An edit of its settings is then repeated on the others. */
    public void selectSeveral(List<Integer> positions) {
        several = positions;
        if (!positions.isEmpty()) {
            select(positions.get(positions.size() - 1));
        }
    }

    @Override
    public ObservableValue<E> value() {
        return entry;
    }

    @Override
    public Optional<SettingLocation> location() {
        return list.location().map(whole -> whole.entry(index));
    }

    @Override
    public UndoableEdit<E> begin(String name) {
        if (several.size() > 1 && several.contains(index.getValue())) {
            return beginOnSeveral(name);
        }
        UndoableEdit<Optional<E>> edit = beginReplacing(name);
        return edit.forPart(changed -> edit.set(Optional.of(changed)));
    }

    private UndoableEdit<E> beginOnSeveral(String name) {
        UndoableEdit<List<E>> edit = list.begin(name);
        List<E> before = list.get();
        List<Integer> positions = several;
        int shown = index.getValue();
        return edit.forPart(changed -> {
            List<E> entries = new ArrayList<>(before);
            positions.forEach(position ->
                    entries.set(position, GroupChanges.repeat(before.get(shown), changed, before.get(position))));
            entries.set(shown, changed);
            return edit.set(entries);
        });
    }

    /** Starts an edit of the selected entry. Setting an empty value removes the entry. */
    public UndoableEdit<Optional<E>> beginReplacing(String name) {
        return begin(name, true);
    }

    /** Starts an edit that adds an entry and selects it. */
    public UndoableEdit<Optional<E>> beginAdding(String name) {
        return begin(name, false);
    }

    public void add(String name, E added) {
        commitNow(beginAdding(name), Optional.of(added));
    }

    public void remove(String name) {
        commitNow(beginReplacing(name), Optional.empty());
    }

    /** Returns the given name or, if an entry already has it, that name with a number appended. */
    public String uniqueName(Parameter<E, String> name, String requestedName) {
        Set<String> taken = list.get().stream().map(other -> other.get(name)).collect(Collectors.toSet());
        String unnumbered = requestedName.replaceFirst(" \\d+$", "");
        String baseName = unnumbered.substring(0, Math.min(MAX_BASE_NAME_LENGTH, unnumbered.length()));
        return Stream.concat(
                        Stream.of(requestedName),
                        IntStream.iterate(2, number -> number + 1).mapToObj(number -> baseName + " " + number))
                .filter(candidate -> !taken.contains(candidate))
                .findFirst()
                .orElseThrow();
    }

    public ObservableValue<Boolean> isEmpty() {
        return list.value().map(List::isEmpty);
    }

    public ObservableValue<Boolean> cannotRemove() {
        return list.value().map(entries -> entries.size() <= type.minSize());
    }

    private void commitNow(UndoableEdit<Optional<E>> edit, Optional<E> newEntry) {
        edit.set(newEntry);
        edit.commit();
    }

    private int clampedIndex(Inputs in) {
        return Math.min(
                Math.max(0, in.get(requestedIndex).intValue()),
                in.get(list.value()).size() - 1);
    }

    private UndoableEdit<Optional<E>> begin(String name, boolean replacing) {
        UndoableEdit<List<E>> edit = list.begin(name);
        List<E> others = new ArrayList<>(list.get());
        int selected = clampedIndex(Inputs.UNTRACKED);
        if (replacing && selected >= 0) {
            others.remove(selected);
        }
        int position = replacing ? Math.max(0, selected) : others.size();
        return new UndoableEdit<>() {
            @Override
            public boolean set(Optional<E> newEntry) {
                List<E> entries = new ArrayList<>(others);
                newEntry.ifPresent(changed -> entries.add(position, changed));
                boolean accepted = edit.set(entries);
                if (accepted && newEntry.isPresent()) {
                    select(type.sortKey().isPresent() ? type.normalise(entries).indexOf(newEntry.get()) : position);
                }
                return accepted;
            }

            @Override
            public void commit(Object mergeKey) {
                edit.commit(mergeKey);
            }

            @Override
            public void cancel() {
                edit.cancel();
                select(selected);
            }
        };
    }
}
