package spindrift.presets.form;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What a {@link Group} holds: a value for each parameter, and any fields of the file that this version does not know. */
public final class GroupValues<G extends Group<G>> {
    private final Form<G> form;
    private final Map<Parameter<G, ?>, Object> known;
    private final Map<String, JsonNode> unknown;

    GroupValues(Form<G> form, Map<Parameter<G, ?>, Object> known, Map<String, JsonNode> unknown) {
        this.form = form;
        this.known = known;
        this.unknown = unknown;
    }

    public Form<G> form() {
        return form;
    }

    @SuppressWarnings("unchecked") // with() files only a T under a Parameter<G, T>.
    <T> T get(Parameter<G, T> parameter) {
        return (T) Objects.requireNonNull(known.get(parameter), parameter.name());
    }

    <T> GroupValues<G> with(Parameter<G, T> parameter, T value) {
        ValueType<T> kind = parameter.type();
        T tidy = kind.normalise(value);
        if (!kind.accepts(tidy)) {
            throw new IllegalArgumentException(parameter.label() + " must be " + kind.allowed() + ", not " + value);
        }
        Map<Parameter<G, ?>, Object> changed = new LinkedHashMap<>(known);
        changed.put(parameter, tidy);
        return new GroupValues<>(form, changed, unknown);
    }

    Map<String, JsonNode> unknown() {
        return unknown;
    }

    G group() {
        return form.wrap(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GroupValues<?> values && known.equals(values.known) && unknown.equals(values.unknown);
    }

    @Override
    public int hashCode() {
        return known.hashCode();
    }

    @Override
    public String toString() {
        return known.toString();
    }
}
