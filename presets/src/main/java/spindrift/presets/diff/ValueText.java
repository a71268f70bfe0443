package spindrift.presets.diff;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import spindrift.presets.coast.SettledPiecesType;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Group;
import spindrift.presets.form.NumberText;
import spindrift.presets.form.Pair;
import spindrift.presets.form.PairType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.TextType;
import spindrift.presets.form.ValueType;

/** Formats values for a {@link Difference}. */
final class ValueText {
    private ValueText() {}

    /** Returns the title of a list entry, which is its first setting: its name or its position. */
    static <E extends Group<E>> String title(E entry) {
        return title(entry, entry.values().form().parameters().get(0));
    }

    private static <E extends Group<E>, V> String title(E entry, Parameter<E, V> first) {
        String text = of(first.type(), entry.get(first));
        return first.type() instanceof TextType ? text : first.label() + " " + text;
    }

    static <V> String of(ValueType<V> type, V value) {
        if (value instanceof Double number) {
            return NumberText.format(number, unit(type));
        }
        if (value instanceof Pair pair) {
            return Decimals.text(pair.first()) + ", " + NumberText.format(pair.second(), unit(type));
        }
        if (type instanceof SettledPiecesType && value instanceof List<?> pieces) {
            return pieces.size() + " pieces";
        }
        return value instanceof Enum<?> ? value.toString() : type.write(value).toString();
    }

    /** Returns the forces of a setting's keys or, if it has none, its value. */
    static <G extends Group<G>, V> String keyedOrPlain(G group, Parameter<G, V> parameter) {
        return group.track(parameter)
                .map(track -> Arrays.stream(track.forces())
                        .mapToObj(Decimals::text)
                        .collect(Collectors.joining(", ", "keyed at force ", "")))
                .orElseGet(() -> group.get(parameter) instanceof Group<?>
                        ? "not keyed"
                        : of(parameter.type(), group.get(parameter)));
    }

    static String unit(ValueType<?> type) {
        if (type instanceof PairType pair) {
            return pair.quantity().unit();
        }
        return type instanceof Quantity quantity ? quantity.unit() : "";
    }
}
