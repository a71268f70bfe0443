package spindrift.presets.diff;

import spindrift.presets.form.Decimals;
import spindrift.presets.form.Group;
import spindrift.presets.form.NumberText;
import spindrift.presets.form.Pair;
import spindrift.presets.form.PairType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.TextType;
import spindrift.presets.form.ValueType;

/** Values as a difference tells them. */
final class ValueText {
    private ValueText() {}

    /** An entry of a list goes by its first setting: its name, or the place at which it stands. */
    static <E extends Group<E>> String title(E entry) {
        return title(entry, entry.values().form().parameters().get(0));
    }

    private static <E extends Group<E>, V> String title(E entry, Parameter<E, V> first) {
        String text = of(first.type(), entry.get(first));
        return first.type() instanceof TextType ? text : first.label() + " " + text;
    }

    static <V> String of(ValueType<V> kind, V value) {
        if (value instanceof Double number) {
            return NumberText.format(number, unit(kind));
        }
        if (value instanceof Pair pair) {
            return Decimals.text(pair.first()) + ", " + NumberText.format(pair.second(), unit(kind));
        }
        return value instanceof Enum<?> ? value.toString() : kind.write(value).toString();
    }

    static String unit(ValueType<?> kind) {
        if (kind instanceof PairType pair) {
            return pair.each().unit();
        }
        return kind instanceof Quantity quantity ? quantity.unit() : "";
    }
}
