package spindrift.presets.compare;

import spindrift.presets.form.Decimals;
import spindrift.presets.form.Group;
import spindrift.presets.form.Kind;
import spindrift.presets.form.NumberText;
import spindrift.presets.form.Pair;
import spindrift.presets.form.PairOf;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Text;

/** Values as a difference tells them. */
final class Wording {
    private Wording() {}

    /** An entry of a list goes by its first setting: its name, or the place at which it stands. */
    static <E extends Group<E>> String title(E entry) {
        return title(entry, entry.values().form().parameters().get(0));
    }

    private static <E extends Group<E>, V> String title(E entry, Parameter<E, V> first) {
        String text = of(first.kind(), entry.get(first));
        return first.kind() instanceof Text ? text : first.label() + " " + text;
    }

    static <V> String of(Kind<V> kind, V value) {
        if (value instanceof Double number) {
            return NumberText.format(number, unit(kind));
        }
        if (value instanceof Pair pair) {
            return Decimals.text(pair.first()) + ", " + NumberText.format(pair.second(), unit(kind));
        }
        return value instanceof Enum<?> ? value.toString() : kind.write(value).toString();
    }

    static String unit(Kind<?> kind) {
        if (kind instanceof PairOf pair) {
            return pair.each().unit();
        }
        return kind instanceof Quantity quantity ? quantity.unit() : "";
    }
}
