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
import spindrift.presets.form.Track;
import spindrift.presets.form.TrackKey;
import spindrift.presets.form.ValueType;
import spindrift.presets.track.TracksJson;

/**
 * Compares one part of two presets.
 *
 * @param toPresetEdit turns an edit of this part into an edit of the whole preset
 */
record PresetDiff<T>(
        String path,
        String label,
        Function<UnaryOperator<T>, UnaryOperator<Preset>> toPresetEdit,
        List<Difference> differences) {
    private static final String PRESENT = "present";

    <G extends Group<G>> void compareGroups(G first, G second) {
        for (Parameter<G, ?> parameter : first.values().form().parameters()) {
            this.<G>as().compareField(first, second, parameter);
        }
    }

    private <G extends Group<G>, V> void compareField(G first, G second, Parameter<G, V> parameter) {
        PresetDiff<G> group = as();
        String step = (path.isEmpty() ? "" : ".") + parameter.name();
        if (first.track(parameter).isPresent() || second.track(parameter).isPresent()) {
            group.<G>part(step, parameter.label(), change -> change).compareKeyed(first, second, parameter);
        } else if (!first.get(parameter).equals(second.get(parameter))) {
            group.<V>part(step, parameter.label(), change -> whole -> whole.update(parameter, change))
                    .compareValues(parameter.type(), first.get(parameter), second.get(parameter));
        }
    }

    /** Compares a setting that is keyed in one of two groups, or in both. This diff has its path, but edits its group. */
    private <G extends Group<G>, V> void compareKeyed(G first, G second, Parameter<G, V> parameter) {
        PresetDiff<G> group =
                new PresetDiff<>(TracksJson.FIELD + "." + path, label, this.<G>as().toPresetEdit, differences);
        Optional<Track<V>> firstTrack = first.track(parameter);
        Optional<Track<V>> secondTrack = second.track(parameter);
        if (firstTrack.isPresent() && secondTrack.isPresent()) {
            Parameter<Track<V>, List<TrackKey<V>>> keys =
                    firstTrack.get().form().keys();
            group.<List<TrackKey<V>>>part(
                            "",
                            "",
                            change -> whole -> whole.withTrack(
                                    parameter,
                                    whole.track(parameter).orElseThrow().update(keys, change)))
                    .compareValues(
                            keys.type(),
                            firstTrack.get().keys(),
                            secondTrack.get().keys());
        } else {
            group.addDifference(
                    ValueText.unit(parameter.type()),
                    ValueText.keyedOrPlain(first, parameter),
                    ValueText.keyedOrPlain(second, parameter),
                    whole -> firstTrack
                            .map(track -> whole.withTrack(parameter, track))
                            .orElseGet(() -> whole.with(parameter, first.get(parameter))));
        }
    }

    private void compareValues(ValueType<T> type, T first, T second) {
        if (type instanceof Form<?> form) {
            compareForm(form, first, second);
        } else if (type instanceof ListType<?> list) {
            compareLists(list, first, second);
        } else if (type instanceof OptionalType<?> optional) {
            compareOptionals(optional, first, second);
        } else {
            addDifference(ValueText.unit(type), ValueText.of(type, first), ValueText.of(type, second), now -> first);
        }
    }

    /** The form argument only binds the group's type. */
    private <G extends Group<G>> void compareForm(Form<G> unused, T first, T second) {
        this.<G>compareGroups(cast(first), cast(second));
    }

    private <G extends Group<G>> void compareOptionals(OptionalType<G> type, T firstValue, T secondValue) {
        Optional<G> first = cast(firstValue);
        Optional<G> second = cast(secondValue);
        if (first.isPresent() && second.isPresent()) {
            this.<Optional<G>>as()
                    .<G>part("", "", change -> group -> group.map(change))
                    .compareForm(type.form(), first.get(), second.get());
        } else {
            addDifference("", first.isPresent() ? PRESENT : "", second.isPresent() ? PRESENT : "", now -> firstValue);
        }
    }

    /** Entries are paired by index or, if the lists differ in length, by title. */
    private <E extends Group<E>> void compareLists(ListType<E> type, T firstValue, T secondValue) {
        List<E> first = cast(firstValue);
        List<E> second = cast(secondValue);
        PresetDiff<List<E>> list = as();
        List<@Nullable String> unpaired =
                new ArrayList<>(first.stream().map(ValueText::title).toList());
        for (int i = 0; i < second.size(); i++) {
            int firstIndex = first.size() == second.size() ? i : unpaired.indexOf(ValueText.title(second.get(i)));
            if (firstIndex < 0) {
                reportAdded(list, type, i, second.get(i));
            } else {
                unpaired.set(firstIndex, null);
                entryOf(list, type, i, second.get(i)).compareGroups(first.get(firstIndex), second.get(i));
            }
        }
        for (int i = 0; i < first.size(); i++) {
            if (unpaired.get(i) != null) {
                reportRemoved(list, type, i, first.get(i));
            }
        }
    }

    private static <E extends Group<E>> PresetDiff<E> entryOf(
            PresetDiff<List<E>> list, ListType<E> type, int index, E entry) {
        return list.entry(index, entry)
                .part("", "", change -> edit(type, entries -> entries.set(index, change.apply(entries.get(index)))));
    }

    private static <E extends Group<E>> void reportAdded(
            PresetDiff<List<E>> list, ListType<E> type, int index, E entry) {
        list.entry(index, entry).addDifference("", "", PRESENT, edit(type, entries -> entries.remove(index)));
    }

    private static <E extends Group<E>> void reportRemoved(
            PresetDiff<List<E>> list, ListType<E> type, int index, E entry) {
        list.entry(index, entry)
                .addDifference(
                        "", PRESENT, "", edit(type, entries -> entries.add(Math.min(index, entries.size()), entry)));
    }

    /** Returns an edit that does nothing if the result would be invalid, such as two keys at one force. */
    private static <E extends Group<E>> UnaryOperator<List<E>> edit(ListType<E> type, Consumer<List<E>> change) {
        return entries -> {
            List<E> changed = new ArrayList<>(entries);
            change.accept(changed);
            return type.accepts(changed) ? changed : entries;
        };
    }

    private <E extends Group<E>> PresetDiff<T> entry(int index, E entry) {
        return part("[" + index + "]", ValueText.title(entry), change -> change);
    }

    private <P> PresetDiff<P> part(String step, String name, Function<UnaryOperator<P>, UnaryOperator<T>> within) {
        return new PresetDiff<>(
                path + step,
                label.isEmpty() || name.isEmpty() ? label + name : label + " › " + name,
                change -> toPresetEdit.apply(within.apply(change)),
                differences);
    }

    private void addDifference(String unit, String first, String second, UnaryOperator<T> revert) {
        differences.add(new Difference(path, label, unit, first, second, toPresetEdit.apply(revert)));
    }

    private <K> PresetDiff<K> as() {
        return cast(this);
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // A value of a ValueType<K> is a K.
    private static <K> K cast(Object value) {
        return (K) value;
    }
}
