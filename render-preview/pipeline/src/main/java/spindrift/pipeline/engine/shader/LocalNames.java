package spindrift.pipeline.engine.shader;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The parameters and variables of a function, and the fields of a struct. */
final class LocalNames {
    private static final Pattern VARIABLE = Pattern.compile(
            "\\b(?:float|int|bool|i?vec[234]|mat[234]|sampler2D|[A-Z][a-z]\\w*) ([A-Za-z]\\w*)(?=\\s*[=;,)\\[])");

    private static final Pattern COMMENT_OR_NAME = Pattern.compile("//.*|(?<![.\\w])\\w++(?!\\()");

    private LocalNames() {}

    static Set<String> declaredIn(Declaration declaration) {
        if (declaration.kind() != Declaration.Kind.FUNCTION && declaration.kind() != Declaration.Kind.STRUCT) {
            return Set.of();
        }
        String code = Declaration.COMMENT.matcher(declaration.code()).replaceAll("");
        return VARIABLE.matcher(code).results().map(found -> found.group(1)).collect(Collectors.toSet());
    }

    /** Returns a function in which no local name is one of some others. A call of a function by such a name is left as it is. */
    static Declaration avoiding(Set<String> taken, Declaration function) {
        Set<String> clashing = new HashSet<>(declaredIn(function));
        clashing.retainAll(taken);
        return function.withCode(COMMENT_OR_NAME
                .matcher(function.code())
                .replaceAll(found ->
                        Matcher.quoteReplacement(found.group() + (clashing.contains(found.group()) ? "_" : ""))));
    }
}
