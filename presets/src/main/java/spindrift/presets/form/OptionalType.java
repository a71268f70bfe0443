package spindrift.presets.form;

import java.util.Optional;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A group that a preset may do without, written {@code null} when it does. */
public record OptionalType<G extends Group<G>>(Form<G> form) implements ValueType<Optional<G>> {
    @Override
    public String allowed() {
        return form.allowed() + ", or null";
    }

    @Override
    public Optional<G> read(JsonNode node, JsonLocation place) {
        return node.isNull() ? Optional.empty() : Optional.of(form.read(node, place));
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
