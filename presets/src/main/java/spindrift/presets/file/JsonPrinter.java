package spindrift.presets.file;

import java.util.function.Function;
import java.util.stream.Collectors;
import spindrift.presets.form.ValueType;
import tools.jackson.databind.JsonNode;

/** Prints JSON for version control: a field to a line, but a whole key, stop or row on one. */
public final class JsonPrinter {
    private static final String INDENT = "  ";

    private JsonPrinter() {}

    public static String print(JsonNode root) {
        return block(root, "") + "\n";
    }

    private static String block(JsonNode node, String indent) {
        if (node.isEmpty() || isPlain(node)) {
            return line(node);
        }
        String inner = indent + INDENT;
        Function<JsonNode, String> print =
                child -> node.isArray() && child.valueStream().allMatch(JsonPrinter::isPlain)
                        ? line(child)
                        : block(child, inner);
        return join(node, print, "\n" + inner, ",\n" + inner, "\n" + indent);
    }

    private static String line(JsonNode node) {
        if (node.isContainer()) {
            return join(node, JsonPrinter::line, "", ", ", "");
        }
        // BigDecimal would write 0.0000001 as 1E-7. Only an unknown field can hold a number too long to spell out.
        boolean spellOut = node.isBigDecimal() && Math.abs(node.decimalValue().scale()) <= 20;
        return spellOut ? node.decimalValue().toPlainString() : node.toString();
    }

    /** Whether a node is a single value or a list of them. */
    private static boolean isPlain(JsonNode node) {
        return !node.isObject() && node.valueStream().noneMatch(JsonNode::isContainer);
    }

    private static String join(JsonNode node, Function<JsonNode, String> print, String first, String gap, String last) {
        if (node.isArray()) {
            return node.valueStream().map(print).collect(Collectors.joining(gap, "[" + first, last + "]"));
        }
        return node.propertyStream()
                .map(field -> ValueType.JSON.stringNode(field.getKey()) + ": " + print.apply(field.getValue()))
                .collect(Collectors.joining(gap, "{" + first, last + "}"));
    }
}
