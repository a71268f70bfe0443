package spindrift.presets.file;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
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

    static JsonNode parse(String source, byte[] bytes, Consumer<String> warnings) throws PresetException {
        try {
            JsonNode root = readTree(bytes, warnings);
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
                    source, findConflictMarker(asciiOf(bytes)).orElseGet(() -> lineAndColumn(e) + explain(e)), e);
        } catch (NumberFormatException e) {
            throw new PresetException(source, "found a number whose exponent is too large", e);
        }
    }

    /** Jackson detects UTF-8, UTF-16 and UTF-32. Old Windows editors save in none of them. */
    private static JsonNode readTree(byte[] bytes, Consumer<String> warnings) {
        try {
            return MAPPER.readTree(bytes);
        } catch (StreamReadException e) {
            if (!e.getOriginalMessage().startsWith("Invalid UTF-8")) {
                throw e;
            }
            warnings.accept("not UTF-8, so it was read as Windows-1252. Check the accents in its names");
            return MAPPER.readTree(new String(bytes, Charset.forName("windows-1252")));
        }
    }

    /** Returns the ASCII characters of a file in any of those encodings. */
    static String asciiOf(byte[] bytes) {
        return new String(bytes, StandardCharsets.US_ASCII).replaceAll("[\\x00\\uFFFD]", "");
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
