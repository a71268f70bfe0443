package spindrift.renderer.gl;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Finds the uniforms that GLSL source declares. The driver cannot tell: it reports only those that it did not optimise
 * away, so a misspelt name and an unused one look the same.
 */
final class UniformDeclarations {
    /** Captures a type, a name and perhaps an array length. */
    private static final String VARIABLE = "(\\w+) (\\w+)(?:\\[(\\w+)])?;";

    private static final Pattern UNIFORM = Pattern.compile("uniform " + VARIABLE);
    private static final Pattern FIELD = Pattern.compile(VARIABLE);
    private static final Pattern STRUCT = Pattern.compile("struct (\\w+) \\{([^}]*)}");
    private static final Pattern INT_CONSTANT = Pattern.compile("const int (\\w+) = (\\d+);");

    private final Map<String, List<MatchResult>> structFields = new HashMap<>();
    private final Map<String, String> intConstants = new HashMap<>();
    private final Map<String, String> types = new LinkedHashMap<>();

    private UniformDeclarations() {}

    /**
     * Returns the GLSL type of each uniform by its name. Arrays and structs are expanded to names such as {@code
     * zones[3].radius}. The source must have no comments, and one uniform in each declaration.
     */
    static Map<String, String> parse(String source) {
        UniformDeclarations parser = new UniformDeclarations();
        for (MatchResult constant : findAll(INT_CONSTANT, source)) {
            parser.intConstants.put(constant.group(1), constant.group(2));
        }
        for (MatchResult struct : findAll(STRUCT, source)) {
            parser.structFields.put(struct.group(1), findAll(FIELD, struct.group(2)));
        }
        findAll(UNIFORM, source).forEach(uniform -> parser.addVariable("", uniform));
        return parser.types;
    }

    private static List<MatchResult> findAll(Pattern pattern, String text) {
        return pattern.matcher(text).results().toList();
    }

    private void addVariable(String prefix, MatchResult variable) {
        String type = variable.group(1);
        String name = prefix + variable.group(2);
        String length = variable.group(3);
        if (length == null) {
            addValue(name, type);
            return;
        }
        int elements = Integer.parseInt(Objects.requireNonNullElse(intConstants.get(length), length));
        for (int i = 0; i < elements; i++) {
            addValue(name + "[" + i + "]", type);
        }
    }

    private void addValue(String name, String type) {
        List<MatchResult> fields = structFields.get(type);
        if (fields == null) {
            types.put(name, type);
        } else {
            fields.forEach(field -> addVariable(name + ".", field));
        }
    }
}
