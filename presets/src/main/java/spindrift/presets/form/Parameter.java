package spindrift.presets.form;

import java.util.function.Function;

/** One setting of type {@code T} in a group of type {@code G}. Made by {@link Form#add}. */
public final class Parameter<G extends Group<G>, T> {
    private final String name;
    private final String label;
    private final String help;
    private final Kind<T> kind;
    private final Function<G, T> initial;

    Parameter(String name, String label, String help, Kind<T> kind, Function<G, T> initial) {
        this.name = name;
        this.label = label;
        this.help = help;
        this.kind = kind;
        this.initial = initial;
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

    public Kind<T> kind() {
        return kind;
    }

    /** The default, which may depend on the group's earlier settings: a key's height does on its force. */
    public T initial(G group) {
        return kind.tidy(initial.apply(group));
    }

    @Override
    public String toString() {
        return name;
    }
}
