package spindrift.presets.curve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Values;

/** Declares a type of key: a Beaufort force, and the channels that have a value there. */
public final class KeyForm<K extends Group<K>> {
    /** The Beaufort scale. */
    public static final Quantity FORCE = Quantity.of("", 0, 12, 0.5);

    private static final double[] DEFAULT_FORCES = {0, 3, 7, 12};

    private final Form<K> form;
    private final Parameter<K, Double> force;
    private final List<Parameter<K, Double>> channels = new ArrayList<>();

    public KeyForm(Function<Values<K>, K> constructor) {
        form = new Form<>(constructor);
        force = form.addRequired("force", "Force", FORCE, 0.0, "The Beaufort force at which this key stands.");
    }

    /**
     * Declares a channel. A key that leaves it out takes the default curve's value at its own force.
     *
     * @param defaults the values at forces 0, 3, 7 and 12
     */
    public Parameter<K, Double> channel(String name, String label, Quantity quantity, double[] defaults, String help) {
        Curve curve = Curve.pchip(DEFAULT_FORCES, defaults);
        Parameter<K, Double> channel =
                form.addDerived(name, label, quantity, key -> Decimals.significant(curve.at(key.get(force)), 4), help);
        channels.add(channel);
        return channel;
    }

    public Parameter<K, Double> force() {
        return force;
    }

    public List<Parameter<K, Double>> channels() {
        return List.copyOf(channels);
    }

    Form<K> form() {
        return form;
    }

    List<K> defaultKeys() {
        return Arrays.stream(DEFAULT_FORCES)
                .mapToObj(at -> key(at, (key, channel) -> channel.initial(key)))
                .toList();
    }

    K key(double at, ToDoubleBiFunction<K, Parameter<K, Double>> valueOf) {
        K key = form.defaults().with(force, at);
        for (Parameter<K, Double> channel : channels) {
            key = key.with(channel, valueOf.applyAsDouble(key, channel));
        }
        return key;
    }
}
