package spindrift.editor.document;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.Kind;
import spindrift.presets.form.Parameter;

/** A link to one parameter's value, with what its declaration says about it. */
public final class Field<T> implements Link<T> {
    private final String id;
    private final String label;
    private final String help;
    private final Kind<T> kind;
    private final ObservableValue<T> value;
    private final ObservableValue<T> initial;
    private final Function<String, Edit<T>> begin;

    /** How to find a part in a whole, and put it back. */
    private record Part<W, T>(Function<W, T> read, BiFunction<W, T, W> write) {}

    private <W> Field(
            Link<W> whole,
            Part<W, T> part,
            ObservableValue<T> initial,
            String id,
            String label,
            String help,
            Kind<T> kind) {
        this.id = id;
        this.label = label;
        this.help = help;
        this.kind = kind;
        this.initial = initial;
        value = whole.value().map(part.read);
        begin = name -> {
            Edit<W> edit = whole.begin(name);
            W before = whole.get();
            return edit.through(
                    changed -> kind.accepts(kind.tidy(changed)) && edit.set(part.write.apply(before, changed)));
        };
    }

    public static <G extends Group<G>, T> Field<T> of(Link<G> group, Parameter<G, T> parameter) {
        return new Field<>(
                group,
                new Part<G, T>(whole -> whole.get(parameter), (whole, changed) -> whole.with(parameter, changed)),
                group.value().map(parameter::initial),
                group instanceof Field<G> parent ? parent.id + "-" + parameter.name() : parameter.name(),
                parameter.label(),
                parameter.help(),
                parameter.kind());
    }

    /** A link to something inside this value, such as the x of a position. */
    public <P> Field<P> part(String name, Kind<P> partKind, Function<T, P> read, BiFunction<T, P, T> write) {
        return new Field<>(
                this, new Part<>(read, write), initial.map(read), id + "-" + name, label + " " + name, help, partKind);
    }

    /** A link to a group that a preset may do without. While it does, the link shows the defaults, and an edit adds it. */
    public static <G extends Group<G>> Field<G> inside(Field<Optional<G>> optional, String name, Form<G> form) {
        return optional.part(
                name, form, present -> present.orElseGet(form::defaults), (old, edited) -> Optional.of(edited));
    }

    /** This field with its type known, for whoever has found out what its kind is. */
    @SuppressWarnings("unchecked") // A field whose kind is a Kind<K> holds a K.
    public <K> Field<K> as(Kind<K> found) {
        if (!kind.equals(found)) {
            throw new IllegalArgumentException(id + " does not hold " + found.allowed());
        }
        return (Field<K>) this;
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

    public Kind<T> kind() {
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
    public Edit<T> begin() {
        return begin(stepName("Change"));
    }

    @Override
    public Edit<T> begin(String name) {
        return begin.apply(name);
    }

    @Override
    public ObservableValue<T> value() {
        return value;
    }
}
