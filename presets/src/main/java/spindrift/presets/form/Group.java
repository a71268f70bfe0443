package spindrift.presets.form;

import java.util.function.UnaryOperator;

/** An immutable group of settings, such as a sea, a key or a whole preset. It is saved as one JSON object. */
public interface Group<G extends Group<G>> {
    GroupValues<G> values();

    default <T> T get(Parameter<G, T> parameter) {
        return values().get(parameter);
    }

    /**
     * Returns a copy with one setting changed.
     *
     * @throws IllegalArgumentException if the parameter does not allow the value
     */
    default <T> G with(Parameter<G, T> parameter, T value) {
        return values().with(parameter, value).group();
    }

    /** Returns a copy with {@code change} applied to one setting. */
    default <T> G update(Parameter<G, T> parameter, UnaryOperator<T> change) {
        return with(parameter, change.apply(get(parameter)));
    }
}
