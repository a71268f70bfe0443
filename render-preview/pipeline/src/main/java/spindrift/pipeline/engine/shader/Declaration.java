package spindrift.pipeline.engine.shader;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One top-level declaration of a GLSL file.
 *
 * @param comment the comment lines above it
 * @param code its text, with the comments inside it
 */
public record Declaration(Kind kind, String name, String comment, String code) {
    static final Pattern COMMENT = Pattern.compile("//.*");

    /** Matches a name that is not a field or a swizzle. */
    static final Pattern IDENTIFIER = Pattern.compile("(?<![.\\w])[A-Za-z_]\\w*");

    public enum Kind {
        STRUCT,
        CONSTANT,
        UNIFORM,
        FUNCTION
    }

    /** Returns the names that its code mentions. */
    public Set<String> identifiers() {
        return IDENTIFIER
                .matcher(COMMENT.matcher(code).replaceAll(""))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    public Declaration withCode(String changed) {
        return new Declaration(kind, name, comment, changed);
    }

    @Override
    public String toString() {
        return comment + code;
    }
}
