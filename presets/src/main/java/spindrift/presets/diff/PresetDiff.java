package spindrift.presets.diff;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import spindrift.presets.Preset;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.ListType;
import spindrift.presets.form.OptionalType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.ValueType;

/**
 * Walks one part of two presets.
 *
 * @param lift turns a change of this part into a change of the whole preset
 */
record PresetDiff<T>(
        String path, String label, Function<UnaryOperator<T>, UnaryOperator<Preset>> lift, List<Difference> found) {
    private static final String PRESENT = "present";

    <G extends Group<G>> void ofGroups(G first, G second) {
        for (Parameter<G, ?> parameter : first.values().form().parameters()) {
            this.<G>as().ofField(first, second, parameter);
        }
    }

    private <G extends Group<G>, V> void ofField(G first, G second, Parameter<G, V> parameter) {
        PresetDiff<G> group = as();
        PresetDiff<V> field = group.part(
                (path.isEmpty() ? "" : ".") + parameter.name(),
                parameter.label(),
                change -> whole -> whole.update(parameter, change));
        if (!first.get(parameter).equals(second.get(parameter))) {
            field.ofValues(parameter.type(), first.get(parameter), second.get(parameter));
        }
    }

    private void ofValues(ValueType<T> kind, T first, T second) {
        if (kind instanceof Form<?> form) {
            ofForm(form, first, second);
        } else if (kind instanceof ListType<?> list) {
            ofLists(list, first, second);
        } else if (kind instanceof OptionalType<?> maybe) {
            ofMaybes(maybe, first, second);
        } else {
            note(ValueText.unit(kind), ValueText.of(kind, first), ValueText.of(kind, second), now -> first);
        }
    }

    /** The form only gives the group's type a name. */
    private <G extends Group<G>> void ofForm(Form<G> unused, T first, T second) {
        this.<G>ofGroups(cast(first), cast(second));
    }

    private <G extends Group<G>> void ofMaybes(OptionalType<G> kind, T firstValue, T secondValue) {
        Optional<G> first = cast(firstValue);
        Optional<G> second = cast(secondValue);
        if (first.isPresent() && second.isPresent()) {
            this.<Optional<G>>as()
                    .<G>part("", "", change -> group -> group.map(change))
                    .ofForm(kind.form(), first.get(), second.get());
        } else {
            note("", first.isPresent() ? PRESENT : "", second.isPresent() ? PRESENT : "", now -> firstValue);
        }
    }

    /** Entries are paired by their places or, where the lists are not equally long, by their titles. */
    private <E extends Group<E>> void ofLists(ListType<E> kind, T firstValue, T secondValue) {
        List<E> first = cast(firstValue);
        List<E> second = cast(secondValue);
        PresetDiff<List<E>> list = as();
        List<@Nullable String> unpaired =
                new ArrayList<>(first.stream().map(ValueText::title).toList());
        for (int i = 0; i < second.size(); i++) {
            int was = first.size() == second.size() ? i : unpaired.indexOf(ValueText.title(second.get(i)));
            if (was < 0) {
                noteAdded(list, kind, i, second.get(i));
            } else {
                unpaired.set(was, null);
                entryOf(list, kind, i, second.get(i)).ofGroups(first.get(was), second.get(i));
            }
        }
        for (int i = 0; i < first.size(); i++) {
            if (unpaired.get(i) != null) {
                noteRemoved(list, kind, i, first.get(i));
            }
        }
    }

    private static <E extends Group<E>> PresetDiff<E> entryOf(
            PresetDiff<List<E>> list, ListType<E> kind, int at, E entry) {
        return list.entry(at, entry)
                .part("", "", change -> edit(kind, entries -> entries.set(at, change.apply(entries.get(at)))));
    }

    private static <E extends Group<E>> void noteAdded(PresetDiff<List<E>> list, ListType<E> kind, int at, E entry) {
        list.entry(at, entry).note("", "", PRESENT, edit(kind, entries -> entries.remove(at)));
    }

    private static <E extends Group<E>> void noteRemoved(PresetDiff<List<E>> list, ListType<E> kind, int at, E entry) {
        list.entry(at, entry)
                .note("", PRESENT, "", edit(kind, entries -> entries.add(Math.min(at, entries.size()), entry)));
    }

    /** A change that the list does not allow, such as a second key at one force, is not made. */
    private static <E extends Group<E>> UnaryOperator<List<E>> edit(ListType<E> kind, Consumer<List<E>> change) {
        return entries -> {
            List<E> changed = new ArrayList<>(entries);
            change.accept(changed);
            return kind.accepts(changed) ? changed : entries;
        };
    }

    private <E extends Group<E>> PresetDiff<T> entry(int index, E entry) {
        return part("[" + index + "]", ValueText.title(entry), change -> change);
    }

    private <P> PresetDiff<P> part(String step, String name, Function<UnaryOperator<P>, UnaryOperator<T>> within) {
        return new PresetDiff<>(
                path + step,
                label.isEmpty() || name.isEmpty() ? label + name : label + " › " + name,
                change -> lift.apply(within.apply(change)),
                found);
    }

    private void note(String unit, String first, String second, UnaryOperator<T> revert) {
        found.add(new Difference(path, label, unit, first, second, lift.apply(revert)));
    }

    private <K> PresetDiff<K> as() {
        return cast(this);
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // A value whose kind is a Kind<K> is a K.
    private static <K> K cast(Object value) {
        return (K) value;
    }
}
