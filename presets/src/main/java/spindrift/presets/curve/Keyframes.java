package spindrift.presets.curve;

import java.util.List;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.ListType;
import spindrift.presets.form.Parameter;

/** The keys of type {@code K} in a section of type {@code S}, and the curves that interpolate them. */
public record Keyframes<S extends Group<S>, K extends Group<K>>(
        KeyForm<K> key, Parameter<S, Interpolation> interpolation, Parameter<S, List<K>> keys) {

    private static final int MAX_KEYS = 256;

    /** Declares a section's list of keys and its interpolation. */
    public static <S extends Group<S>, K extends Group<K>> Keyframes<S, K> add(Form<S> section, KeyForm<K> key) {
        return new Keyframes<>(
                key,
                section.add(
                        "interpolation",
                        "Interpolation",
                        new EnumType<>(Interpolation.class),
                        Interpolation.PCHIP,
                        "A smooth curve that never overshoots a key, or straight lines."),
                section.add(
                        "keys",
                        "Keys",
                        ListType.of(key.form(), 1, MAX_KEYS).sortedByDistinct(key.position()),
                        key.defaultKeys(),
                        "The keyframes. Values stay constant before the first key and after the last."));
    }

    public Curve curve(S section, Parameter<K, Double> channel) {
        return section.get(interpolation).curveThrough(column(section, key.position()), column(section, channel));
    }

    /** Returns the interpolated key at a position, such as a force from 0 to 12. */
    public K at(S section, double position) {
        return key.key(position, (unused, channel) -> curve(section, channel).at(position));
    }

    /** Returns a key to insert at a position: the interpolated values, rounded to four significant digits. */
    public K newKey(S section, double position) {
        return key.key(
                position,
                (unused, channel) ->
                        Decimals.significant(curve(section, channel).at(position), 4));
    }

    private double[] column(S section, Parameter<K, Double> number) {
        return section.get(keys).stream()
                .mapToDouble(entry -> entry.get(number))
                .toArray();
    }
}
