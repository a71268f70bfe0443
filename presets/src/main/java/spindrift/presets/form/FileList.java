package spindrift.presets.form;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The paths of several files of one kind. */
public record FileList(FileReference each, int most) implements Kind<List<String>> {
    @Override
    public String allowed() {
        return "at most " + most + " paths in a list";
    }

    @Override
    public boolean accepts(List<String> value) {
        return value.size() <= most && value.stream().allMatch(each::accepts);
    }

    @Override
    public List<String> tidy(List<String> value) {
        return value.stream().map(each::tidy).toList();
    }

    @Override
    public List<String> mapFiles(List<String> value, UnaryOperator<String> change) {
        return value.stream().map(path -> each.mapFiles(path, change)).toList();
    }

    @Override
    public List<String> read(JsonNode node, Place place) {
        if (!node.isArray() || node.size() > most) {
            throw place.refuse(node, allowed());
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
        return JSON.objectNode().put("type", "array").put("maxItems", most).set("items", each.schema());
    }
}
