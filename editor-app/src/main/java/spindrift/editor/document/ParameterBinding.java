package spindrift.editor.document;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.ValueType;

/** A link to one parameter's value, with what its declaration says about it. */
public final class ParameterBinding<T> implements ValueBinding<T> {
    private final String id;
    private final String label;
    private final String help;
    private final ValueType<T> kind;
    private final ObservableValue<T> value;
    private final ObservableValue<T> initial;
    private final Function<String, UndoableEdit<T>> begin;

    /** How to find a part in a whole, and put it back. */
    private record Part<W, T>(Function<W, T> read, BiFunction<W, T, W> write) {}

    private <W> ParameterBinding(
            ValueBinding<W> whole,
            Part<W, T> part,
            ObservableValue<T> initial,
            String id,
            String label,
            String help,
            ValueType<T> kind) {
        this.id = id;
        this.label = label;
        this.help = help;
        this.kind = kind;
        this.initial = initial;
        value = whole.value().map(part.read);
        begin = name -> {
            UndoableEdit<W> edit = whole.begin(name);
            W before = whole.get();
            return edit.through(
                    changed -> kind.accepts(kind.normalise(changed)) && edit.set(part.write.apply(before, changed)));
        };
    }

    public static <G extends Group<G>, T> ParameterBinding<T> of(ValueBinding<G> group, Parameter<G, T> parameter) {
        return new ParameterBinding<>(
                group,
                new Part<G, T>(whole -> whole.get(parameter), (whole, changed) -> whole.with(parameter, changed)),
                group.value().map(parameter::defaultValue),
                group instanceof ParameterBinding<G> parent ? parent.id + "-" + parameter.name() : parameter.name(),
                parameter.label(),
                parameter.help(),
                parameter.type());
    }

    /** A link to something inside this value, such as the x of a position. */
    public <P> ParameterBinding<P> part(
            String name, ValueType<P> partKind, Function<T, P> read, BiFunction<T, P, T> write) {
        return new ParameterBinding<>(
                this, new Part<>(read, write), initial.map(read), id + "-" + name, label + " " + name, help, partKind);
    }

    /** A link to a group that a preset may do without. While it does, the link shows the defaults, and an edit adds it. */
    public static <G extends Group<G>> ParameterBinding<G> inside(
            ParameterBinding<Optional<G>> optional, String name, Form<G> form) {
        return optional.part(
                name, form, present -> present.orElseGet(form::defaults), (old, edited) -> Optional.of(edited));
    }

    /** This field with its type known, for whoever has found out what its kind is. */
    @SuppressWarnings("unchecked") // A field whose kind is a Kind<K> holds a K.
    public <K> ParameterBinding<K> as(ValueType<K> found) {
        if (!kind.equals(found)) {
            throw new IllegalArgumentException(id + " does not hold " + found.allowed());
        }
        return (ParameterBinding<K>) this;
    }

    /** The parameter's path, such as {@code sea-swell-share}, from the preset or from a list's entry. */
    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    public String help() {
        return help;
    }

    public ValueType<T> kind() {
        return kind;
    }

    /** The default. */
    public ObservableValue<T> initial() {
        return initial;
    }

    /** The name of an undo step that does something to this field, such as "Reset sun height". */
    public String stepName(String verb) {
        return verb + " " + Character.toLowerCase(label.charAt(0)) + label.substring(1);
    }

    /** Starts an ordinary change. */
    public UndoableEdit<T> begin() {
        return begin(stepName("Change"));
    }

    @Override
    public UndoableEdit<T> begin(String name) {
        return begin.apply(name);
    }

    @Override
    public ObservableValue<T> value() {
        return value;
    }
}
