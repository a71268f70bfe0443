package spindrift.presets.form;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A list of groups.
 *
 * @param sortKey the parameter that the list is sorted by, if any
 * @param distinct whether each entry must have a different value of that parameter
 */
public record ListType<E extends Group<E>>(
        Form<E> form, int minSize, int maxSize, Optional<Parameter<E, Double>> sortKey, boolean distinct)
        implements ValueType<List<E>> {

    public static <E extends Group<E>> ListType<E> of(Form<E> form, int minSize, int maxSize) {
        return new ListType<>(form, minSize, maxSize, Optional.empty(), false);
    }

    /** Returns the list type that a parameter was declared with. */
    public static <E extends Group<E>> ListType<E> of(Parameter<?, List<E>> parameter) {
        return (ListType<E>) parameter.type();
    }

    public ListType<E> sortedBy(Parameter<E, Double> number) {
        return new ListType<>(form, minSize, maxSize, Optional.of(number), false);
    }

    public ListType<E> sortedByDistinct(Parameter<E, Double> number) {
        return new ListType<>(form, minSize, maxSize, Optional.of(number), true);
    }

    @Override
    public String allowed() {
        String unique =
                distinct ? ", each with a different " + sortKey.orElseThrow().name() : "";
        return "a list of " + minSize + " to " + maxSize + " entries" + unique;
    }

    @Override
    public boolean accepts(List<E> value) {
        return value.size() >= minSize && value.size() <= maxSize && firstDuplicate(value) < 0;
    }

    @Override
    public List<E> normalise(List<E> value) {
        List<E> sorted = new ArrayList<>(value);
        sortKey.ifPresent(number -> sorted.sort(Comparator.comparing(entry -> entry.get(number))));
        return List.copyOf(sorted);
    }

    @Override
    public List<E> mapFiles(List<E> value, UnaryOperator<String> change) {
        return value.stream().map(entry -> form.mapFiles(entry, change)).toList();
    }

    @Override
    public List<E> read(JsonNode node, JsonLocation location) {
        if (!node.isArray()) {
            throw location.error(node, allowed());
        }
        if (node.size() < minSize || node.size() > maxSize) {
            throw location.error(node.size() + " entries", allowed());
        }
        List<E> entries = new ArrayList<>();
        for (JsonNode entry : node) {
            entries.add(form.read(entry, location.entry(entries.size())));
        }
        int duplicate = firstDuplicate(entries);
        if (duplicate >= 0) {
            Parameter<E, Double> number = sortKey.orElseThrow();
            String found = Decimals.text(entries.get(duplicate).get(number)) + " a second time";
            throw location.entry(duplicate).field(number.name()).error(found, "different in each entry");
        }
        return entries;
    }

    @Override
    public JsonNode write(List<E> value) {
        ArrayNode array = JSON.arrayNode();
        value.forEach(entry -> array.add(form.write(entry)));
        return array;
    }

    @Override
    public ObjectNode schema() {
        ObjectNode schema =
                JSON.objectNode().put("type", "array").put("minItems", minSize).put("maxItems", maxSize);
        return schema.set("items", form.schema());
    }

    private int firstDuplicate(List<E> entries) {
        Set<Double> seen = new HashSet<>();
        for (int i = 0; distinct && i < entries.size(); i++) {
            if (!seen.add(entries.get(i).get(sortKey.orElseThrow()))) {
                return i;
            }
        }
        return -1;
    }
}
