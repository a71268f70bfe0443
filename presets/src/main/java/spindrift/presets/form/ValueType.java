package spindrift.presets.form;

import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A type of value that a parameter can hold: what is allowed, and how it looks in JSON. */
public interface ValueType<T> {
    /** Makes the nodes that kinds write. */
    JsonNodeFactory JSON = JsonNodeFactory.instance;

    /** Completes "must be …" in messages and in the reference. */
    String allowed();

    /** Reads a value that this kind accepts, or throws what {@link JsonLocation#error} gives. */
    T read(JsonNode node, JsonLocation place);

    JsonNode write(T value);

    /** The JSON Schema of what {@link #read} takes. */
    ObjectNode schema();

    default boolean accepts(T value) {
        return true;
    }

    /** The value with every file reference in it, however deep, put through {@code change}. */
    default T mapFiles(T value, UnaryOperator<String> change) {
        return value;
    }

    /** The one spelling in which a value is held and saved: rounded, sorted, and so on. */
    default T normalise(T value) {
        return value;
    }
}
