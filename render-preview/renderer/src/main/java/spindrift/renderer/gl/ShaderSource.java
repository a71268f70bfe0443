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

/** Reads a file of the {@code shaders} folder, with each file that it includes put in once. */
final class ShaderSource {
    private static final Pattern INCLUDE = Pattern.compile("#include \"(.+)\"");

    /** The driver's messages name a file by its place in this list. */
    private final List<String> files = new ArrayList<>();

    private final StringBuilder text = new StringBuilder("#version 330 core\n");

    ShaderSource(String file, List<String> defines) {
        defines.forEach(define -> text.append("#define ").append(define).append('\n'));
        include(file);
    }

    String text() {
        return text.toString();
    }

    List<String> files() {
        return files;
    }

    private void include(String file) {
        if (files.contains(file)) {
            return;
        }
        int number = files.size();
        files.add(file);
        List<String> lines = read(file).lines().toList();
        text.append("#line 1 ").append(number).append('\n');
        for (int i = 0; i < lines.size(); i++) {
            Matcher include = INCLUDE.matcher(lines.get(i));
            if (include.matches()) {
                include(include.group(1));
                text.append("#line ").append(i + 2).append(' ').append(number).append('\n');
            } else {
                text.append(lines.get(i)).append('\n');
            }
        }
    }

    private static String read(String file) {
        try (InputStream in = ShaderSource.class.getResourceAsStream("/spindrift/renderer/" + file)) {
            String source = new String(Objects.requireNonNull(in, file).readAllBytes(), StandardCharsets.UTF_8);
            // Some drivers refuse a character outside ASCII, even in a comment.
            return source.replaceAll("//.*", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
