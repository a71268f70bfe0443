package spindrift.pipeline.engine.shader;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads GLSL files into their declarations. It follows includes and conditionals, and skips what belongs to one stage of
 * OpenGL: inputs, outputs and {@code main}. It relies on the project's style, in which each top-level declaration starts
 * a line and a block ends with a brace that starts one.
 */
final class GlslReader {
    /** A file is looked for under each of these in turn. */
    private static final List<String> ROOTS = List.of("/spindrift/pipeline/engine/glsl/", "/spindrift/renderer/");

    private static final Pattern INCLUDE = Pattern.compile("#include \"(.+)\"");
    private static final Pattern CONDITION = Pattern.compile("#(ifdef|ifndef|if defined|elif defined) ?\\(?(\\w+)\\)?");
    private static final Pattern HEAD = Pattern.compile("(?:(struct) |(const) \\w+ |(uniform) \\w+ |\\w+ )(\\w+)\\b.*");
    private static final Pattern SKIPPED = Pattern.compile("(in|out|flat|layout)\\b.*|#define .*");

    private final Set<String> defines;
    private final Set<String> filesRead = new HashSet<>();
    private final Map<String, Declaration> declarations = new LinkedHashMap<>();

    /** One level of {@code #if}: whether its current branch is taken, and whether an earlier one was. */
    private record Branch(boolean taken, boolean done) {}

    GlslReader(Set<String> defines) {
        this.defines = defines;
    }

    /** Returns the declarations by name. Of two with one name, the later has replaced the earlier. */
    Map<String, Declaration> declarations() {
        return declarations;
    }

    void read(String file) {
        if (!filesRead.add(file)) {
            return;
        }
        StringBuilder comment = new StringBuilder();
        Iterator<String> lines = withoutConditionals(textOf(file)).iterator();
        while (lines.hasNext()) {
            String line = lines.next();
            Matcher include = INCLUDE.matcher(line);
            if (line.startsWith("//")) {
                comment.append(line).append('\n');
                continue;
            }
            if (include.matches()) {
                read(include.group(1));
            } else if (!line.isBlank() && !SKIPPED.matcher(line).matches()) {
                Declaration declaration = readDeclaration(file, comment.toString(), line, lines);
                declarations.put(declaration.name(), declaration);
            }
            comment.setLength(0);
        }
        declarations.remove("main");
    }

    private static Declaration readDeclaration(String file, String comment, String first, Iterator<String> rest) {
        Matcher head = HEAD.matcher(first);
        if (!head.matches()) {
            throw new IllegalArgumentException(file + " has a line that starts no declaration: " + first);
        }
        Declaration.Kind kind = head.group(1) != null
                ? Declaration.Kind.STRUCT
                : head.group(2) != null
                        ? Declaration.Kind.CONSTANT
                        : head.group(3) != null ? Declaration.Kind.UNIFORM : Declaration.Kind.FUNCTION;
        boolean block = kind == Declaration.Kind.STRUCT || kind == Declaration.Kind.FUNCTION;
        StringBuilder code = new StringBuilder(first);
        for (String line = first; block ? !line.startsWith("}") : !line.contains(";"); ) {
            line = rest.next();
            code.append('\n').append(line);
        }
        return new Declaration(kind, head.group(4), comment, code.toString());
    }

    private List<String> withoutConditionals(String text) {
        List<String> kept = new ArrayList<>();
        Deque<Branch> branches = new ArrayDeque<>();
        for (String line : text.lines().toList()) {
            Matcher condition = CONDITION.matcher(line);
            if (condition.matches()) {
                boolean done = line.startsWith("#elif") && branches.pop().done;
                boolean holds = defines.contains(condition.group(2)) != line.startsWith("#ifndef");
                branches.push(new Branch(holds && !done, holds || done));
            } else if (line.equals("#else")) {
                branches.push(new Branch(!branches.pop().done, true));
            } else if (line.equals("#endif")) {
                branches.pop();
            } else if (branches.stream().allMatch(Branch::taken)) {
                kept.add(line);
            }
        }
        return kept;
    }

    private static String textOf(String file) {
        URL url = ROOTS.stream()
                .map(root -> GlslReader.class.getResource(root + file))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no shader file " + file));
        try (InputStream in = url.openStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
