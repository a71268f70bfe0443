package spindrift.pipeline.engine;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes values as Godot's scenes and project settings have them. */
final class GodotText {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(\\w+)}}");
    private static final int DECIMALS = 6;

    private GodotText() {}

    /** Returns a string literal on one line. */
    static String quoted(String text) {
        StringBuilder literal = new StringBuilder("\"");
        text.codePoints().forEach(character -> {
            if (character == '"' || character == '\\') {
                literal.append('\\').appendCodePoint(character);
            } else {
                literal.appendCodePoint(Character.isISOControl(character) ? ' ' : character);
            }
        });
        return literal.append('"').toString();
    }

    static String strings(Stream<String> texts) {
        return texts.map(GodotText::quoted).collect(Collectors.joining(", ", "PackedStringArray(", ")"));
    }

    static String number(double value) {
        return BigDecimal.valueOf(value)
                .setScale(DECIMALS, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }

    static String vector(double x, double y, double z) {
        return "Vector3(%s, %s, %s)".formatted(number(x), number(y), number(z));
    }

    /** Replaces each {@code {{name}}} of a template. The values are not searched again. */
    static String fill(String template, Map<String, String> values) {
        return PLACEHOLDER
                .matcher(template)
                .replaceAll(found ->
                        Matcher.quoteReplacement(Objects.requireNonNull(values.get(found.group(1)), found.group())));
    }
}
