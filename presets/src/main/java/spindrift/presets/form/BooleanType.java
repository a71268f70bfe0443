package spindrift.presets.form;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** On or off. */
public enum BooleanType implements ValueType<Boolean> {
    KIND;

    @Override
    public String allowed() {
        return "true or false";
    }

    @Override
    public Boolean read(JsonNode node, JsonLocation place) {
        if (!node.isBoolean()) {
            throw place.error(node, allowed());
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
