package spindrift.presets.form;

import java.util.function.Function;

/** One setting of type {@code T} in a group of type {@code G}. {@link Form#add} creates it. */
public final class Parameter<G extends Group<G>, T> {
    private final String name;
    private final String label;
    private final String help;
    private final ValueType<T> type;
    private final Function<G, T> defaultValue;

    Parameter(String name, String label, String help, ValueType<T> type, Function<G, T> defaultValue) {
        this.name = name;
        this.label = label;
        this.help = help;
        this.type = type;
        this.defaultValue = defaultValue;
    }

    /** Returns the field name in JSON. */
    public String name() {
        return name;
    }

    /** Returns the label in the editor. */
    public String label() {
        return label;
    }

    /** Returns the help text for tooltips and the parameter reference. */
    public String help() {
        return help;
    }

    public ValueType<T> type() {
        return type;
    }

    /** Returns the default value. It may depend on earlier settings, as a key's height depends on its force. */
    public T defaultValue(G group) {
        return type.normalise(defaultValue.apply(group));
    }

    /** Returns this parameter with its value's type known, for a caller that has examined {@link #type}. */
    @SuppressWarnings("unchecked") // A parameter whose type is a ValueType<K> holds a K.
    public <K> Parameter<G, K> as(ValueType<K> found) {
        if (!type.equals(found)) {
            throw new IllegalArgumentException(name + " does not hold " + found.allowed());
        }
        return (Parameter<G, K>) this;
    }

    @Override
    public String toString() {
        return name;
    }
}
