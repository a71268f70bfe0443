package spindrift.presets.curve;

import java.util.List;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.ListType;
import spindrift.presets.form.Parameter;

/** The keys of type {@code K} in a section of type {@code S}, and the curves that run through them. */
public record Keyframes<S extends Group<S>, K extends Group<K>>(
        KeyForm<K> key, Parameter<S, Interpolation> interpolation, Parameter<S, List<K>> keys) {

    private static final int MAX_KEYS = 256;

    /** Declares a section's list of keys, and how values run between them. */
    public static <S extends Group<S>, K extends Group<K>> Keyframes<S, K> add(Form<S> section, KeyForm<K> key) {
        return new Keyframes<>(
                key,
                section.add(
                        "interpolation",
                        "Between keys",
                        new EnumType<>(Interpolation.class),
                        Interpolation.PCHIP,
                        "A smooth curve that never overshoots a key, or straight lines."),
                section.add(
                        "keys",
                        "Keys",
                        ListType.of(key.form(), 1, MAX_KEYS).sortedByDistinct(key.place()),
                        key.defaultKeys(),
                        "Values at chosen places; beyond the first and last key they hold."));
    }

    public Curve curve(S section, Parameter<K, Double> channel) {
        return section.get(interpolation).through(column(section, key.place()), column(section, channel));
    }

    /** The key that lies on every curve at a place, such as a force from 0 to 12. */
    public K at(S section, double place) {
        return key.key(place, (unused, channel) -> curve(section, channel).at(place));
    }

    /** The key to add at a place: it lies on every curve, to as many digits as anyone would type. */
    public K newKey(S section, double place) {
        return key.key(
                place,
                (unused, channel) ->
                        Decimals.significant(curve(section, channel).at(place), 4));
    }

    private double[] column(S section, Parameter<K, Double> number) {
        return section.get(keys).stream()
                .mapToDouble(entry -> entry.get(number))
                .toArray();
    }
}
