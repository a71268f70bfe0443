package spindrift.presets.form;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The paths of several files of one kind. */
public record FileListType(FilePathType each, int maxSize) implements ValueType<List<String>> {
    @Override
    public String allowed() {
        return "at most " + maxSize + " paths in a list";
    }

    @Override
    public boolean accepts(List<String> value) {
        return value.size() <= maxSize && value.stream().allMatch(each::accepts);
    }

    @Override
    public List<String> normalise(List<String> value) {
        return value.stream().map(each::normalise).toList();
    }

    @Override
    public List<String> mapFiles(List<String> value, UnaryOperator<String> change) {
        return value.stream().map(path -> each.mapFiles(path, change)).toList();
    }

    @Override
    public List<String> read(JsonNode node, JsonLocation place) {
        if (!node.isArray() || node.size() > maxSize) {
            throw place.error(node, allowed());
        }
        return IntStream.range(0, node.size())
                .mapToObj(i -> each.read(node.get(i), place.entry(i)))
                .toList();
    }

    @Override
    public JsonNode write(List<String> value) {
        return JSON.arrayNode().addAll(value.stream().map(each::write).toList());
    }

    @Override
    public ObjectNode schema() {
        return JSON.objectNode().put("type", "array").put("maxItems", maxSize).set("items", each.schema());
    }
}
