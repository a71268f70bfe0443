package spindrift.pipeline.engine.shader;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A library with seeded constants for its uniforms, and a GLSL function {@code vec4 probe(vec2 pixel)} that calls each of
 * its functions. The arguments vary along x, and each row shows one result or one field of a result.
 */
final class ShaderProbe {
    static final int WIDTH = 32;

    private static final Pattern UNIFORM = Pattern.compile("uniform (?!sampler)(\\w+) (\\w+)(?:\\[(\\w+)])?;");
    private static final Pattern TYPED_NAME = Pattern.compile("(\\w+) (\\w+) *[,;)]");

    private final Random random = new Random(1);
    private final Map<String, Declaration> byName = new HashMap<>();
    private final List<Declaration> declarations = new ArrayList<>();

    /** The expression that each row shows. */
    private final List<String> rows = new ArrayList<>();

    ShaderProbe(ShaderLibrary library) {
        for (Declaration declaration : library.declarations()) {
            byName.put(declaration.name(), declaration);
            declarations.add(withoutUniform(declaration));
        }
        StringBuilder code =
                new StringBuilder("vec4 probe(vec2 pixel) {\n    float along = pixel.x / " + WIDTH + ".0;\n");
        for (String function : library.functions()) {
            String source = byName.get(function).code();
            String type = source.substring(0, source.indexOf(' '));
            String arguments = values(source.substring(0, source.indexOf('{')), true);
            code.append("    %s %sResult = %s(%s);\n".formatted(type, function, function, arguments));
            addRows(type, function + "Result");
        }
        for (int row = 0; row < rows.size(); row++) {
            code.append("    if (int(pixel.y) == %d) { return %s; }\n".formatted(row, rows.get(row)));
        }
        declarations.add(new Declaration(Declaration.Kind.FUNCTION, "probe", "", code + "    return vec4(0.0);\n}"));
    }

    List<Declaration> declarations() {
        return declarations;
    }

    List<String> rows() {
        return rows;
    }

    private Declaration withoutUniform(Declaration declaration) {
        Matcher uniform = UNIFORM.matcher(declaration.code());
        if (!uniform.lookingAt()) {
            return declaration;
        }
        String type = uniform.group(1);
        String code = "const %s %s = %s;".formatted(type, uniform.group(2), value(type, false));
        if (uniform.group(3) != null) {
            int length = wholeNumber(uniform.group(3));
            String elements =
                    Stream.generate(() -> value(type, false)).limit(length).collect(Collectors.joining(", "));
            code = "const %s %s[%d] = %s[](%s);".formatted(type, uniform.group(2), length, type, elements);
        }
        return new Declaration(Declaration.Kind.CONSTANT, declaration.name(), "", code);
    }

    private int wholeNumber(String numberOrConstant) {
        Declaration constant = byName.get(numberOrConstant);
        return constant == null
                ? Integer.parseInt(numberOrConstant)
                : wholeNumber(constant.code().replaceFirst(".*?= *(\\w+);.*", "$1"));
    }

    /** Returns a value for each parameter or field in some code, separated by commas. */
    private String values(String code, boolean varying) {
        return typedNames(code).stream()
                .map(each -> value(each.group(1), varying))
                .collect(Collectors.joining(", "));
    }

    private static List<MatchResult> typedNames(String code) {
        return TYPED_NAME
                .matcher(Declaration.COMMENT.matcher(code).replaceAll(""))
                .results()
                .toList();
    }

    private String value(String type, boolean varying) {
        return switch (type) {
            case "bool" -> "false";
            case "int" -> "2";
            case "float" -> varying ? "(0.1 + 0.8 * fract(%s + 3.0 * along))".formatted(fraction()) : fraction();
            case "ivec2" -> varying ? "ivec2(int(300.0 * along), int(120.0 * fract(7.0 * along)))" : "ivec2(2, 3)";
            case "vec2", "vec3", "vec4" ->
                IntStream.range(0, type.charAt(3) - '0')
                        .mapToObj(i -> value("float", varying))
                        .collect(Collectors.joining(", ", type + "(", ")"));
            default -> type + "(" + values(byName.get(type).code(), varying) + ")";
        };
    }

    private String fraction() {
        return String.format(Locale.ROOT, "%.4f", random.nextDouble(0.2, 0.9));
    }

    private void addRows(String type, String value) {
        switch (type) {
            case "float", "int", "bool", "vec4" -> rows.add("vec4(" + value + ")");
            case "vec2" -> rows.add(value + ".xyxy");
            case "vec3" -> rows.add(value + ".xyzx");
            default ->
                typedNames(byName.get(type).code())
                        .forEach(field -> addRows(field.group(1), value + "." + field.group(2)));
        }
    }
}
