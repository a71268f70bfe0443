package spindrift.presets.form;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A line of text, such as a name. */
public enum TextType implements ValueType<String> {
    INSTANCE;

    static final int MAX_LENGTH = 1000;

    @Override
    public String allowed() {
        return "text of at most " + MAX_LENGTH + " characters";
    }

    @Override
    public boolean accepts(String value) {
        return value.length() <= MAX_LENGTH;
    }

    @Override
    public String read(JsonNode node, JsonLocation location) {
        if (!node.isString() || !accepts(node.stringValue())) {
            throw location.error(node, allowed());
        }
        return node.stringValue();
    }

    @Override
    public JsonNode write(String value) {
        return JSON.stringNode(value);
    }

    @Override
    public ObjectNode schema() {
        return JSON.objectNode().put("type", "string").put("maxLength", MAX_LENGTH);
    }
}
