package spindrift.presets.form;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The contents of a {@link Group}: a value for each parameter, and any unknown fields from the file. */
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

    @SuppressWarnings("unchecked") // with() stores only a T under a Parameter<G, T>.
    <T> T get(Parameter<G, T> parameter) {
        return (T) Objects.requireNonNull(known.get(parameter), parameter.name());
    }

    <T> GroupValues<G> with(Parameter<G, T> parameter, T value) {
        ValueType<T> type = parameter.type();
        T normalised = type.normalise(value);
        if (!type.accepts(normalised)) {
            throw new IllegalArgumentException(parameter.label() + " must be " + type.allowed() + ", not " + value);
        }
        Map<Parameter<G, ?>, Object> changed = new LinkedHashMap<>(known);
        changed.put(parameter, normalised);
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
