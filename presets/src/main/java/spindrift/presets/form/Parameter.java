package spindrift.presets.form;

import java.util.function.Function;

/** One setting of type {@code T} in a group of type {@code G}. Made by {@link Form#add}. */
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

    /** The field's name in JSON. */
    public String name() {
        return name;
    }

    /** The artist's word for it. */
    public String label() {
        return label;
    }

    /** One sentence, for tooltips and the reference. */
    public String help() {
        return help;
    }

    public ValueType<T> type() {
        return type;
    }

    /** The default, which may depend on the group's earlier settings: a key's height does on its force. */
    public T defaultValue(G group) {
        return type.normalise(defaultValue.apply(group));
    }

    @Override
    public String toString() {
        return name;
    }
}
