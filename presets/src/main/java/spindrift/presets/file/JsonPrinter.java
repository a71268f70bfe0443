package spindrift.presets.file;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import spindrift.presets.form.ValueType;
import tools.jackson.databind.JsonNode;

/** Prints JSON that diffs well: one field on each line, but a whole key, stop or row on one line. */
public final class JsonPrinter {
    private static final String INDENT = "  ";

    /** A number with more decimal places or trailing zeros than this is printed with an exponent. */
    private static final int MAX_PLAIN_SCALE = 20;

    /** Matches half of a surrogate pair, which UTF-8 cannot store unless it is escaped. */
    private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");

    private enum Layout {
        MULTI_LINE,
        ONE_LINE,
        COMPACT
    }

    private final StringBuilder out = new StringBuilder();

    /** Printing stops early past this many characters, because indentation can multiply a file's size. */
    private final int maxLength;

    private JsonPrinter(int maxLength) {
        this.maxLength = maxLength;
    }

    public static String print(JsonNode root) {
        return print(root, Layout.MULTI_LINE, Integer.MAX_VALUE);
    }

    /** Prints like {@link #print(JsonNode)} if that fits in {@code maxBytes} of UTF-8, and otherwise with no white space. */
    static String printCompactAbove(JsonNode root, int maxBytes) {
        String indented = print(root, Layout.MULTI_LINE, maxBytes);
        boolean fits = indented.getBytes(StandardCharsets.UTF_8).length <= maxBytes;
        return fits ? indented : print(root, Layout.COMPACT, Integer.MAX_VALUE);
    }

    private static String print(JsonNode root, Layout layout, int maxLength) {
        JsonPrinter printer = new JsonPrinter(maxLength);
        printer.append(root, layout, "");
        return printer.out.append('\n').toString();
    }

    private void append(JsonNode node, Layout layout, String indent) {
        if (!node.isContainer()) {
            out.append(node.isBigDecimal() ? number(node.decimalValue()) : escapeSurrogates(node.toString()));
            return;
        }
        boolean fitsOneLine = node.isEmpty() || isFlat(node);
        appendContainer(node, layout == Layout.MULTI_LINE && fitsOneLine ? Layout.ONE_LINE : layout, indent);
    }

    private void appendContainer(JsonNode node, Layout layout, String indent) {
        boolean multiLine = layout == Layout.MULTI_LINE;
        String innerIndent = multiLine ? indent + INDENT : indent;
        String space = layout == Layout.COMPACT ? "" : " ";
        String separator = multiLine ? "\n" + innerIndent : space;
        Iterator<String> names = node.propertyNames().iterator();
        Iterator<JsonNode> children = node.iterator();
        out.append(node.isArray() ? '[' : '{').append(multiLine ? separator : "");
        while (children.hasNext() && out.length() <= maxLength) {
            JsonNode child = children.next();
            if (node.isObject()) {
                String name = ValueType.JSON.stringNode(names.next()).toString();
                out.append(escapeSurrogates(name)).append(':').append(space);
            }
            boolean isRow = multiLine && node.isArray() && child.valueStream().allMatch(JsonPrinter::isFlat);
            append(child, isRow ? Layout.ONE_LINE : layout, innerIndent);
            out.append(children.hasNext() ? "," + separator : "");
        }
        out.append(multiLine ? "\n" + indent : "").append(node.isArray() ? ']' : '}');
    }

    /** Returns whether a node is a single value or a list of single values. */
    private static boolean isFlat(JsonNode node) {
        return !node.isObject() && node.valueStream().noneMatch(JsonNode::isContainer);
    }

    private static String number(BigDecimal value) {
        // BigDecimal.toString would write 0.0000001 as 1E-7.
        String usual = Math.abs(value.scale()) <= MAX_PLAIN_SCALE ? value.toPlainString() : value.toString();
        return usual.length() <= LenientJsonParser.MAX_NUMBER_DIGITS ? usual : withFewestDigits(value);
    }

    /** Writes no padding zeros and the smallest exponent, so that a number that was read can be read again. */
    private static String withFewestDigits(BigDecimal value) {
        int exponent = value.scale() < 0 ? -value.scale() : Math.min(0, value.precision() - 1 - value.scale());
        return value.scaleByPowerOfTen(-exponent).toPlainString() + (exponent == 0 ? "" : "E" + exponent);
    }

    private static String escapeSurrogates(String json) {
        return LONE_SURROGATE
                .matcher(json)
                .replaceAll(half -> Matcher.quoteReplacement(
                        "\\u" + Integer.toHexString(half.group().charAt(0))));
    }
}
