package spindrift.presets.form;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One of an enum's constants. JSON has its name in lower case; the editor shows its {@code toString}. */
public record EnumType<E extends Enum<E>>(Class<E> type) implements ValueType<E> {
    public List<E> options() {
        return List.of(type.getEnumConstants());
    }

    /** Returns the constant's name in files and on the command line. */
    public static String id(Enum<?> option) {
        return option.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Optional<E> find(String id) {
        return options().stream()
                .filter(option -> id(option).equalsIgnoreCase(id))
                .findFirst();
    }

    @Override
    public String allowed() {
        return options().stream().map(EnumType::id).collect(Collectors.joining(", ", "one of ", ""));
    }

    @Override
    public E read(JsonNode node, JsonLocation location) {
        return find(node.isString() ? node.stringValue() : "").orElseThrow(() -> location.error(node, allowed()));
    }

    @Override
    public JsonNode write(E value) {
        return JSON.stringNode(id(value));
    }

    @Override
    public ObjectNode schema() {
        ObjectNode schema = JSON.objectNode();
        options().forEach(option -> schema.withArrayProperty("enum").add(id(option)));
        return schema;
    }
}
