package spindrift.presets.form;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A list of file paths of one type. */
public record FileListType(FilePathType elementType, int maxSize) implements ValueType<List<String>> {
    @Override
    public String allowed() {
        return "a list of at most " + maxSize + " paths";
    }

    @Override
    public boolean accepts(List<String> value) {
        return value.size() <= maxSize && value.stream().allMatch(elementType::accepts);
    }

    @Override
    public List<String> normalise(List<String> value) {
        return value.stream().map(elementType::normalise).toList();
    }

    @Override
    public List<String> mapFiles(List<String> value, UnaryOperator<String> change) {
        return value.stream().map(path -> elementType.mapFiles(path, change)).toList();
    }

    @Override
    public List<String> read(JsonNode node, JsonLocation location) {
        if (!node.isArray() || node.size() > maxSize) {
            throw location.error(node, allowed());
        }
        return IntStream.range(0, node.size())
                .mapToObj(i -> elementType.read(node.get(i), location.entry(i)))
                .toList();
    }

    @Override
    public JsonNode write(List<String> value) {
        return JSON.arrayNode().addAll(value.stream().map(elementType::write).toList());
    }

    @Override
    public ObjectNode schema() {
        return JSON.objectNode().put("type", "array").put("maxItems", maxSize).set("items", elementType.schema());
    }
}
