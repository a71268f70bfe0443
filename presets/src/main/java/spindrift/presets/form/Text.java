package spindrift.presets.form;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A name, or a reference to a file. */
public enum Text implements Kind<String> {
    NAME,

    /** A path relative to the preset's folder. It is saved with {@code /} whichever way it was typed. */
    FILE;

    private static final int LONGEST = 1000;

    @Override
    public String allowed() {
        return (this == FILE ? "a file's path" : "text") + " of at most " + LONGEST + " characters";
    }

    @Override
    public boolean accepts(String value) {
        return value.length() <= LONGEST;
    }

    @Override
    public String tidy(String value) {
        return this == FILE ? value.replace('\\', '/') : value;
    }

    @Override
    public String read(JsonNode node, Place place) {
        if (!node.isString() || !accepts(node.stringValue())) {
            throw place.refuse(node, allowed());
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
