package spindrift.presets.form;

import spindrift.presets.color.Rgb;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A colour, written {@code #rrggbb}. */
public enum ColorType implements ValueType<Rgb> {
    INSTANCE;

    @Override
    public String allowed() {
        return "a colour such as \"#1a2b3c\"";
    }

    @Override
    public Rgb read(JsonNode node, JsonLocation location) {
        return Rgb.parse(node.isString() ? node.stringValue() : "").orElseThrow(() -> location.error(node, allowed()));
    }

    @Override
    public JsonNode write(Rgb value) {
        return JSON.stringNode(value.hex());
    }

    @Override
    public ObjectNode schema() {
        return JSON.objectNode().put("type", "string").put("pattern", "^" + Rgb.PATTERN + "$");
    }

    @Override
    public boolean canBeKeyed() {
        return true;
    }
}
