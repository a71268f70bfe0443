package spindrift.pipeline.engine.shader;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Engines' materials have no uniforms of struct type. So each becomes a uniform for every field, named as in a package's
 * tables, and a function that puts the struct together: {@code cascades[i]} becomes {@code get_cascades(i)}, which reads
 * {@code cascades_slopeRange[i]} and the rest.
 */
final class StructUniforms {
    private static final Pattern UNIFORM = Pattern.compile("uniform (\\w+) \\w+(\\[\\w+])?;");
    private static final Pattern FIELD = Pattern.compile("(?m)^ +(\\w+) (\\w+);");

    private StructUniforms() {}

    static Map<String, Declaration> flattened(Map<String, Declaration> original) {
        Map<String, Declaration> result = new LinkedHashMap<>(original);
        for (Declaration uniform : original.values()) {
            Matcher parts = UNIFORM.matcher(uniform.code());
            Declaration struct = parts.lookingAt() ? original.get(parts.group(1)) : null;
            if (struct != null) {
                flatten(uniform.name(), Objects.requireNonNullElse(parts.group(2), ""), struct, result);
            }
        }
        return result;
    }

    /** {@code length} is empty, or an array's length in brackets. */
    private static void flatten(String name, String length, Declaration struct, Map<String, Declaration> all) {
        boolean array = !length.isEmpty();
        String getter = "get_" + name;
        all.remove(name);
        // An index may itself index one array.
        String use = "(?<![.\\w])" + name + (array ? "\\[((?:[^\\[\\]]|\\[[^\\]]*])+)]" : "\\b()");
        all.replaceAll((unused, other) -> other.withCode(other.code().replaceAll(use, getter + "($1)")));

        List<String> values = new ArrayList<>();
        for (MatchResult field : FIELD.matcher(struct.code()).results().toList()) {
            String flat = name + "_" + field.group(2);
            all.put(
                    flat,
                    new Declaration(
                            Declaration.Kind.UNIFORM,
                            flat,
                            "",
                            "uniform " + field.group(1) + " " + flat + length + ";"));
            values.add(array ? flat + "[i]" : flat);
        }
        String code = "%s %s(%s) {\n    return %s(\n        %s\n    );\n}"
                .formatted(
                        struct.name(), getter, array ? "int i" : "", struct.name(), String.join(",\n        ", values));
        all.put(getter, new Declaration(Declaration.Kind.FUNCTION, getter, "", code));
    }
}
