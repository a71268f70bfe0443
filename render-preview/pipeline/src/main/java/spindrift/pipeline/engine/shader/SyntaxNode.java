package spindrift.pipeline.engine.shader;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A token of GLSL, or a pair of parentheses or square brackets with the nodes between them. White space and comments
 * are tokens too, so a translation keeps the source's layout.
 *
 * @param text the token, or the opening bracket
 */
record SyntaxNode(String text, List<SyntaxNode> children) {
    private static final Pattern TOKEN = Pattern.compile(
            "(?:\\s|//.*)++|0[xX]\\w+|\\.?\\d[\\d.]*(?:[eE][-+]?\\d+)?[uf]?|\\.?[A-Za-z_]\\w*|[-+*/=!<>]=|\\+\\+|--|.");

    static List<SyntaxNode> parse(String code) {
        return untilClosingBracket(
                TOKEN.matcher(code).results().map(MatchResult::group).iterator());
    }

    private static List<SyntaxNode> untilClosingBracket(Iterator<String> tokens) {
        List<SyntaxNode> nodes = new ArrayList<>();
        while (tokens.hasNext()) {
            String token = tokens.next();
            if (token.equals(")") || token.equals("]")) {
                break;
            }
            boolean opens = token.equals("(") || token.equals("[");
            nodes.add(new SyntaxNode(token, opens ? untilClosingBracket(tokens) : List.of()));
        }
        return nodes;
    }

    boolean is(String token) {
        return text.equals(token);
    }

    boolean isBlank() {
        return Character.isWhitespace(text.charAt(0)) || text.startsWith("//");
    }

    boolean isName() {
        return Character.isJavaIdentifierStart(text.charAt(0));
    }

    boolean isNumber() {
        return text.matches("\\.?\\d.*");
    }

    /** Returns whether it is a field or a swizzle, with its dot. */
    boolean isMember() {
        return text.startsWith(".") && !isNumber();
    }

    /** Returns the children, split at the commas. */
    List<List<SyntaxNode>> arguments() {
        List<List<SyntaxNode>> arguments = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= children.size(); i++) {
            if (i == children.size() || children.get(i).is(",")) {
                arguments.add(children.subList(start, i));
                start = i + 1;
            }
        }
        return arguments;
    }
}
