package spindrift.presets.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.Kind;
import spindrift.presets.form.ListOf;
import spindrift.presets.form.Maybe;
import spindrift.presets.form.NumberText;
import spindrift.presets.form.Pair;
import spindrift.presets.form.PairOf;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Text;

/**
 * Walks one part of two presets.
 *
 * @param lift turns a change of this part into a change of the whole preset
 */
record Comparison<T>(
        String path, String label, Function<UnaryOperator<T>, UnaryOperator<Preset>> lift, List<Difference> found) {
    <G extends Group<G>> void ofGroups(G first, G second) {
        for (Parameter<G, ?> parameter : first.values().form().parameters()) {
            this.<G>as().ofField(first, second, parameter);
        }
    }

    private <G extends Group<G>, V> void ofField(G first, G second, Parameter<G, V> parameter) {
        Comparison<G> group = as();
        Comparison<V> field = group.part(
                (path.isEmpty() ? "" : ".") + parameter.name(),
                parameter.label(),
                change -> whole -> whole.update(parameter, change));
        if (!first.get(parameter).equals(second.get(parameter))) {
            field.ofValues(parameter.kind(), first.get(parameter), second.get(parameter));
        }
    }

    private void ofValues(Kind<T> kind, T first, T second) {
        if (kind instanceof Form<?> form) {
            ofForm(form, first, second);
        } else if (kind instanceof ListOf<?> list) {
            ofLists(list, first, second);
        } else if (kind instanceof Maybe<?> maybe) {
            ofMaybes(maybe, first, second);
        } else {
            note(unit(kind), text(kind, first), text(kind, second), now -> first);
        }
    }

    private <G extends Group<G>> void ofForm(Form<G> unused, T first, T second) {
        this.<G>ofGroups(cast(first), cast(second));
    }

    private <G extends Group<G>> void ofMaybes(Maybe<G> kind, T firstValue, T secondValue) {
        Optional<G> first = cast(firstValue);
        Optional<G> second = cast(secondValue);
        if (first.isPresent() && second.isPresent()) {
            this.<Optional<G>>as()
                    .<G>part("", "", change -> group -> group.map(change))
                    .ofForm(kind.form(), first.get(), second.get());
        } else {
            note("", first.isPresent() ? "present" : "", second.isPresent() ? "present" : "", now -> firstValue);
        }
    }

    /** Entries are paired by their places or, where the lists are not equally long, by their titles. */
    private <E extends Group<E>> void ofLists(ListOf<E> kind, T firstValue, T secondValue) {
        List<E> first = cast(firstValue);
        List<E> second = cast(secondValue);
        Comparison<List<E>> list = as();
        List<@Nullable String> unpaired =
                new ArrayList<>(first.stream().map(Comparison::title).toList());
        for (int i = 0; i < second.size(); i++) {
            int at = i;
            int was = first.size() == second.size() ? i : unpaired.indexOf(title(second.get(i)));
            if (was < 0) {
                list.entry(i, second.get(i))
                        .note("", "", "present", now -> edited(kind, now, entries -> entries.remove(at)));
            } else {
                unpaired.set(was, null);
                list.entry(i, second.get(i))
                        .<E>part(
                                "",
                                "",
                                change -> now ->
                                        edited(kind, now, entries -> entries.set(at, change.apply(entries.get(at)))))
                        .ofGroups(first.get(was), second.get(i));
            }
        }
        IntStream.range(0, first.size())
                .filter(i -> unpaired.get(i) != null)
                .forEach(i -> list.entry(i, first.get(i))
                        .note(
                                "",
                                "present",
                                "",
                                now -> edited(
                                        kind, now, entries -> entries.add(Math.min(i, entries.size()), first.get(i)))));
    }

    /** A change that the list does not allow, such as a second key at one force, is not made. */
    private static <E extends Group<E>> List<E> edited(ListOf<E> kind, List<E> entries, Consumer<List<E>> change) {
        List<E> changed = new ArrayList<>(entries);
        change.accept(changed);
        return kind.accepts(changed) ? changed : entries;
    }

    private <E extends Group<E>> Comparison<T> entry(int index, E entry) {
        return part("[" + index + "]", title(entry), change -> change);
    }

    /** An entry goes by its first setting: its name, or the place at which it stands. */
    private static <E extends Group<E>> String title(E entry) {
        return title(entry, entry.values().form().parameters().get(0));
    }

    private static <E extends Group<E>, V> String title(E entry, Parameter<E, V> first) {
        String text = text(first.kind(), entry.get(first));
        return first.kind() instanceof Text ? text : first.label() + " " + text;
    }

    private static <V> String text(Kind<V> kind, V value) {
        if (value instanceof Double number) {
            return NumberText.format(number, unit(kind));
        }
        if (value instanceof Pair pair) {
            return Decimals.text(pair.first()) + ", " + NumberText.format(pair.second(), unit(kind));
        }
        return value instanceof Enum<?> ? value.toString() : kind.write(value).toString();
    }

    private static String unit(Kind<?> kind) {
        return kind instanceof PairOf pair
                ? pair.each().unit()
                : kind instanceof Quantity quantity ? quantity.unit() : "";
    }

    private <P> Comparison<P> part(String step, String name, Function<UnaryOperator<P>, UnaryOperator<T>> within) {
        return new Comparison<>(
                path + step,
                label.isEmpty() || name.isEmpty() ? label + name : label + " › " + name,
                change -> lift.apply(within.apply(change)),
                found);
    }

    private void note(String unit, String first, String second, UnaryOperator<T> revert) {
        found.add(new Difference(path, label, unit, first, second, lift.apply(revert)));
    }

    private <K> Comparison<K> as() {
        return cast(this);
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // A value whose kind is a Kind<K> is a K.
    private static <K> K cast(Object value) {
        return (K) value;
    }
}
