package spindrift.presets.form;

import java.util.Optional;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** An optional group, written as {@code null} when it is absent. */
public record OptionalType<G extends Group<G>>(Form<G> form) implements ValueType<Optional<G>> {
    @Override
    public String allowed() {
        return form.allowed() + ", or null";
    }

    @Override
    public Optional<G> read(JsonNode node, JsonLocation location) {
        return node.isNull() ? Optional.empty() : Optional.of(form.read(node, location));
    }

    @Override
    public Optional<G> mapFiles(Optional<G> value, UnaryOperator<String> change) {
        return value.map(group -> form.mapFiles(group, change));
    }

    @Override
    public JsonNode write(Optional<G> value) {
        return value.isPresent() ? form.write(value.get()) : JSON.nullNode();
    }

    @Override
    public ObjectNode schema() {
        ObjectNode schema = form.schema();
        schema.putArray("type").add("object").add("null");
        return schema;
    }
}
