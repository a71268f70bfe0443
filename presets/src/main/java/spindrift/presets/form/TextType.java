package spindrift.presets.form;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A line of text, such as a name. */
public enum TextType implements ValueType<String> {
    KIND;

    static final int LONGEST = 1000;

    @Override
    public String allowed() {
        return "text of at most " + LONGEST + " characters";
    }

    @Override
    public boolean accepts(String value) {
        return value.length() <= LONGEST;
    }

    @Override
    public String read(JsonNode node, JsonLocation place) {
        if (!node.isString() || !accepts(node.stringValue())) {
            throw place.error(node, allowed());
        }
        return node.stringValue();
    }

    @Override
    public JsonNode write(String value) {
        return JSON.stringNode(value);
    }

    @Override
    public ObjectNode schema() {
        return JSON.objectNode().put("type", "string").put("maxLength", LONGEST);
    }
}
