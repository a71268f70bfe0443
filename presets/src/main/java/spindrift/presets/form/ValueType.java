package spindrift.presets.form;

import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A type of value that a parameter can hold: what is allowed, and how it looks in JSON. */
public interface ValueType<T> {
    /** The factory for the JSON nodes that value types write. */
    JsonNodeFactory JSON = JsonNodeFactory.instance;

    /** Describes the allowed values. The text follows "must be" in error messages. */
    String allowed();

    /** Reads a valid value, or throws the exception from {@link JsonLocation#error}. */
    T read(JsonNode node, JsonLocation location);

    JsonNode write(T value);

    /** Returns the JSON Schema of the values that {@link #read} accepts. */
    ObjectNode schema();

    default boolean accepts(T value) {
        return true;
    }

    /** Returns the value with {@code change} applied to every file path in it, at any depth. */
    default T mapFiles(T value, UnaryOperator<String> change) {
        return value;
    }

    /** Returns the canonical form in which a value is stored and saved, such as rounded or sorted. */
    default T normalise(T value) {
        return value;
    }

    /** Returns whether values of this type can be blended, so that a setting may be keyed by force. */
    default boolean canBeKeyed() {
        return false;
    }
}
