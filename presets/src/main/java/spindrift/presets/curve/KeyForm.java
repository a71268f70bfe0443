package spindrift.presets.curve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/**
 * Declares a type of key: its position on an axis, such as the Beaufort force, and the channels that have a value
 * there.
 */
public final class KeyForm<K extends Group<K>> {

    private static final Axis FORCES =
            new Axis("force", "Force", Quantity.FORCE, List.of(0.0, 3.0, 7.0, 12.0), "The Beaufort force of this key.");

    private final Form<K> form;
    private final Parameter<K, Double> position;
    private final double[] defaultPositions;
    private final List<Parameter<K, Double>> channels = new ArrayList<>();

    /** The axis that keys are placed on, and the positions of the default keys. */
    public record Axis(String name, String label, Quantity quantity, List<Double> defaults, String help) {}

    /** Declares keys on the Beaufort scale. The default keys are at forces 0, 3, 7 and 12. */
    public KeyForm(Function<GroupValues<K>, K> constructor) {
        this(constructor, FORCES);
    }

    public KeyForm(Function<GroupValues<K>, K> constructor, Axis axis) {
        form = new Form<>(constructor);
        position = form.addRequired(axis.name, axis.label, axis.quantity, axis.defaults.get(0), axis.help);
        defaultPositions =
                axis.defaults.stream().mapToDouble(Double::doubleValue).toArray();
    }

    /**
     * Declares a channel. A key that leaves it out takes the default curve's value at the key's position.
     *
     * @param defaults the values of the default keys
     */
    public Parameter<K, Double> channel(String name, String label, Quantity quantity, double[] defaults, String help) {
        Curve curve = Curve.pchip(defaultPositions, defaults);
        Parameter<K, Double> channel = form.addDerived(
                name, label, quantity, key -> Decimals.significant(curve.at(key.get(position)), 4), help);
        channels.add(channel);
        return channel;
    }

    public Parameter<K, Double> position() {
        return position;
    }

    public List<Parameter<K, Double>> channels() {
        return List.copyOf(channels);
    }

    Form<K> form() {
        return form;
    }

    List<K> defaultKeys() {
        return Arrays.stream(defaultPositions)
                .mapToObj(at -> key(at, (key, channel) -> channel.defaultValue(key)))
                .toList();
    }

    K key(double at, ToDoubleBiFunction<K, Parameter<K, Double>> valueOf) {
        K key = form.defaults().with(position, at);
        for (Parameter<K, Double> channel : channels) {
            key = key.with(channel, valueOf.applyAsDouble(key, channel));
        }
        return key;
    }
}
