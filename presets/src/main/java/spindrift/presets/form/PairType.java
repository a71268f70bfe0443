package spindrift.presets.form;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A {@link Pair} of one quantity, written {@code [first, second]}. */
public record PairType(Quantity quantity, String firstLabel, String secondLabel) implements ValueType<Pair> {
    /** A horizontal position in the world, in metres. */
    public static final PairType POSITION =
            new PairType(Quantity.of("m", -300, 300, 10).limits(-50_000, 50_000), "x", "z");

    @Override
    public String allowed() {
        return "[" + firstLabel + ", " + secondLabel + "], each " + quantity.allowed();
    }

    @Override
    public boolean accepts(Pair value) {
        return quantity.accepts(value.first()) && quantity.accepts(value.second());
    }

    @Override
    public Pair normalise(Pair value) {
        return new Pair(quantity.normalise(value.first()), quantity.normalise(value.second()));
    }

    @Override
    public Pair read(JsonNode node, JsonLocation location) {
        if (!node.isArray() || node.size() != 2) {
            throw location.error(node, allowed());
        }
        return new Pair(quantity.read(node.get(0), location.entry(0)), quantity.read(node.get(1), location.entry(1)));
    }

    @Override
    public JsonNode write(Pair value) {
        return JSON.arrayNode().add(quantity.write(value.first())).add(quantity.write(value.second()));
    }

    @Override
    public ObjectNode schema() {
        ObjectNode schema =
                JSON.objectNode().put("type", "array").put("minItems", 2).put("maxItems", 2);
        return schema.set("items", quantity.schema());
    }
}
