package spindrift.presets.form;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A {@link Pair} of one quantity, written {@code [first, second]}. */
public record PairType(Quantity each, String firstLabel, String secondLabel) implements ValueType<Pair> {
    /** A place on the sea. */
    public static final PairType POSITION =
            new PairType(Quantity.of("m", -300, 300, 10).limits(-50_000, 50_000), "x", "z");

    @Override
    public String allowed() {
        return "[" + firstLabel + ", " + secondLabel + "], each " + each.allowed();
    }

    @Override
    public boolean accepts(Pair value) {
        return each.accepts(value.first()) && each.accepts(value.second());
    }

    @Override
    public Pair normalise(Pair value) {
        return new Pair(each.normalise(value.first()), each.normalise(value.second()));
    }

    @Override
    public Pair read(JsonNode node, JsonLocation place) {
        if (!node.isArray() || node.size() != 2) {
            throw place.error(node, allowed());
        }
        return new Pair(each.read(node.get(0), place.entry(0)), each.read(node.get(1), place.entry(1)));
    }

    @Override
    public JsonNode write(Pair value) {
        return JSON.arrayNode().add(each.write(value.first())).add(each.write(value.second()));
    }

    @Override
    public ObjectNode schema() {
        ObjectNode schema =
                JSON.objectNode().put("type", "array").put("minItems", 2).put("maxItems", 2);
        return schema.set("items", each.schema());
    }
}
