package spindrift.editor.document;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.ValueType;

/** A binding to one parameter's value, with the label, help and type from its declaration. */
public final class ParameterBinding<T> implements ValueBinding<T> {
    private final String id;
    private final String label;
    private final String help;
    private final ValueType<T> type;
    private final ObservableValue<T> value;
    private final ObservableValue<T> defaultValue;
    private final Function<String, UndoableEdit<T>> begin;
    private final Optional<SettingLocation> location;
    private final Optional<TrackBinding<?, T>> track;

    /** Reads a part from a whole value, and writes it back. */
    private record Part<W, T>(Function<W, T> read, Supplier<BiFunction<W, T, W>> writer) {}

    /** What a control shows about a binding. */
    private record Description<T>(
            String id, String label, String help, ValueType<T> type, ObservableValue<T> defaultValue) {}

    private <W> ParameterBinding(
            ValueBinding<W> whole,
            Part<W, T> part,
            Description<T> description,
            Optional<SettingLocation> location,
            Optional<TrackBinding<?, T>> track) {
        id = description.id;
        label = description.label;
        help = description.help;
        type = description.type;
        defaultValue = description.defaultValue;
        this.location = location;
        this.track = track;
        value = whole.value().map(part.read);
        begin = name -> {
            UndoableEdit<W> edit = whole.begin(name);
            W before = whole.get();
            BiFunction<W, T, W> write = part.writer.get();
            return edit.forPart(changed -> description.type.accepts(description.type.normalise(changed))
                    && edit.set(write.apply(before, changed)));
        };
    }

    public static <G extends Group<G>, T> ParameterBinding<T> of(ValueBinding<G> group, Parameter<G, T> parameter) {
        String id = group instanceof ParameterBinding<G> parent ? parent.id + "-" + parameter.name() : parameter.name();
        Optional<SettingLocation> location = group.location().map(outer -> outer.field(parameter.name()));
        boolean keyable = group.get().values().form().isKeyable(parameter);
        return new ParameterBinding<>(
                group,
                new Part<G, T>(whole -> whole.get(parameter), () -> SettingLocation.writer(parameter, location)),
                new Description<>(
                        id,
                        parameter.label(),
                        parameter.help(),
                        parameter.type(),
                        group.value().map(parameter::defaultValue)),
                location,
                location.filter(unused -> keyable).map(found -> new TrackBinding<>(group, parameter, found)));
    }

    /** Returns a binding to a part of this value, such as the x of a position. */
    public <P> ParameterBinding<P> part(
            String name, ValueType<P> partType, Function<T, P> read, BiFunction<T, P, T> write) {
        return new ParameterBinding<>(
                this,
                new Part<>(read, () -> write),
                new Description<>(id + "-" + name, label + " " + name, help, partType, defaultValue.map(read)),
                location,
                Optional.empty());
    }

    /** Returns the setting's keys over force, if it can be keyed. */
    public Optional<TrackBinding<?, T>> track() {
        return track;
    }

    @Override
    public Optional<SettingLocation> location() {
        return location;
    }

    /**
     * Returns a binding to an optional group. While the group is absent the binding shows the defaults, and an edit
     * adds the group.
     */
    public static <G extends Group<G>> ParameterBinding<G> ofOptional(
            ParameterBinding<Optional<G>> optional, String name, Form<G> form) {
        return optional.part(
                name, form, present -> present.orElseGet(form::defaults), (old, edited) -> Optional.of(edited));
    }

    /** Casts this binding to the given value type, which must be its own. */
    @SuppressWarnings("unchecked") // A binding whose type is a ValueType<K> holds a K.
    public <K> ParameterBinding<K> as(ValueType<K> expected) {
        if (!type.equals(expected)) {
            throw new IllegalArgumentException(id + " does not hold " + expected.allowed());
        }
        return (ParameterBinding<K>) this;
    }

    /** Returns the parameter's path from the preset or from a list's entry, such as {@code sea-swell-share}. */
    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    public String help() {
        return help;
    }

    public ValueType<T> type() {
        return type;
    }

    public ObservableValue<T> defaultValue() {
        return defaultValue;
    }

    /** Returns the name of an undo step for this parameter, such as "Reset sun height". */
    public String stepName(String verb) {
        return verb + " " + Character.toLowerCase(label.charAt(0)) + label.substring(1);
    }

    /** Starts an edit with the default name, such as "Change force". */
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
