package spindrift.presets.file;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Parses JSON with comments and trailing commas, and turns syntax errors into messages for the user. */
final class LenientJsonParser {
    static final int MAX_NUMBER_DIGITS = 1000;

    private static final int MAX_NESTING_DEPTH = 64;
    private static final Pattern CONFLICT_MARKER = Pattern.compile("(<{7}|={7}|>{7}|>{4} ORIGINAL)(\\s.*)?");
    private static final Pattern QUOTED = Pattern.compile("['\"]([^'\"]*)['\"]");

    private static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_NESTING_DEPTH)
                            .maxNumberLength(MAX_NUMBER_DIGITS)
                            .build())
                    .build())
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS, DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private LenientJsonParser() {}

    static JsonNode parse(String source, String text) throws PresetException {
        try {
            JsonNode root = MAPPER.readTree(text);
            if (root.isMissingNode()) {
                throw new PresetException(source, "the file is empty, but a preset must be a JSON object");
            }
            return root;
        } catch (StreamConstraintsException e) {
            String limit = "nesting is limited to " + MAX_NESTING_DEPTH + " levels, and a number to "
                    + MAX_NUMBER_DIGITS + " digits";
            throw new PresetException(source, "too deep or too long to be a preset: " + limit, e);
        } catch (JacksonException e) {
            throw new PresetException(
                    source, findConflictMarker(text).orElseGet(() -> lineAndColumn(e) + explain(e)), e);
        } catch (NumberFormatException e) {
            throw new PresetException(source, "found a number whose exponent is too large", e);
        }
    }

    private static Optional<String> findConflictMarker(String text) {
        List<String> lines = text.lines().toList();
        return IntStream.range(0, lines.size())
                .filter(i -> CONFLICT_MARKER.matcher(lines.get(i)).matches())
                .mapToObj(i -> "line " + (i + 1) + ": found a merge-conflict marker. Finish the merge first")
                .findFirst();
    }

    private static String lineAndColumn(JacksonException e) {
        TokenStreamLocation location = e.getLocation();
        return location == null ? "" : "line " + location.getLineNr() + ", column " + location.getColumnNr() + ": ";
    }

    private static String explain(JacksonException e) {
        String message = e.getOriginalMessage();
        Matcher quoted = QUOTED.matcher(message);
        String token = quoted.find() ? quoted.group(1) : "";
        if (message.startsWith("Duplicate")) {
            return "duplicate field \"" + token + "\"; each may appear only once in an object";
        }
        if (message.startsWith("Non-standard token")) {
            return "found " + token + ", but a number must be finite";
        }
        if (message.startsWith("Trailing token")) {
            return "found more text after the preset's closing }";
        }
        if (e instanceof UnexpectedEndOfInputException || message.startsWith("Unexpected end-of-input")) {
            return "the file ends in the middle of the preset; it may be truncated";
        }
        // The rest of Jackson's message is meant for programmers.
        String plain = message.replaceAll("(?s)\\s*(\\(for \\w+ starting at|[:(] ?(consider )?enabl\\w+ `).*", "");
        return "not valid JSON. " + plain.replaceAll(" \\(code [^)]*\\)+", ")").replace("'))", "')");
    }
}
