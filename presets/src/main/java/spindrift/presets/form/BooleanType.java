package spindrift.presets.form;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A true or false value. */
public enum BooleanType implements ValueType<Boolean> {
    INSTANCE;

    @Override
    public String allowed() {
        return "true or false";
    }

    @Override
    public Boolean read(JsonNode node, JsonLocation location) {
        if (!node.isBoolean()) {
            throw location.error(node, allowed());
        }
        return node.booleanValue();
    }

    @Override
    public JsonNode write(Boolean value) {
        return JSON.booleanNode(value);
    }

    @Override
    public ObjectNode schema() {
        return JSON.objectNode().put("type", "boolean");
    }
}
