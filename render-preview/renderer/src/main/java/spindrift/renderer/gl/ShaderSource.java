package spindrift.renderer.gl;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of one shader, with each file that it includes inserted once. Paths are under {@code spindrift/renderer}. */
final class ShaderSource {
    private static final Pattern INCLUDE = Pattern.compile("#include \"(.+)\"");

    /** The driver's messages name a file by its index in this list. */
    private final List<String> files = new ArrayList<>();

    private final StringBuilder text = new StringBuilder("#version 330 core\n");

    ShaderSource(String name, String source, List<String> defines) {
        defines.forEach(define -> text.append("#define ").append(define).append('\n'));
        if (name.endsWith(".vert")) {
            text.append("#define VERTEX_SHADER\n");
        }
        append(name, source);
    }

    static ShaderSource read(String file, List<String> defines) {
        return new ShaderSource(file, readResource(file), defines);
    }

    String name() {
        return files.get(0);
    }

    String text() {
        return text.toString();
    }

    List<String> files() {
        return files;
    }

    private void append(String file, String source) {
        int number = files.size();
        files.add(file);
        // Comments are removed, because some drivers refuse a character outside ASCII even there.
        List<String> lines = source.lines().map(ShaderSource::withoutComment).toList();
        text.append("#line 1 ").append(number).append('\n');
        for (int i = 0; i < lines.size(); i++) {
            Matcher include = INCLUDE.matcher(lines.get(i));
            if (include.matches()) {
                String included = include.group(1);
                if (!files.contains(included)) {
                    append(included, readResource(included));
                }
                text.append("#line ").append(i + 2).append(' ').append(number).append('\n');
            } else {
                text.append(lines.get(i)).append('\n');
            }
        }
    }

    private static String withoutComment(String line) {
        int start = line.indexOf("//");
        return start < 0 ? line : line.substring(0, start);
    }

    private static String readResource(String file) {
        try (InputStream in = ShaderSource.class.getResourceAsStream("/spindrift/renderer/" + file)) {
            return new String(Objects.requireNonNull(in, file).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
