package spindrift.pipeline.bake;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The {@code .import} files that tell Godot to keep a file as it is. Without them it imports a CSV file as translations
 * and a GLSL file as a compute shader, and an exported game gets those instead of the files.
 */
final class GodotSidecars {
    static final String SUFFIX = ".import";
    static final String CONTENT = "[remap]\n\nimporter=\"keep\"\n";

    private static final Pattern IMPORTER = Pattern.compile("(?m)^importer=\"(.*)\"");
    private static final Set<String> DEFAULT_IMPORTERS = Set.of("csv_translation", "glsl");
    private static final int MAX_BYTES_READ = 4096;

    private GodotSidecars() {}

    static boolean isNeededBy(String file) {
        return file.endsWith(".csv") || file.endsWith(".glsl");
    }

    static boolean isSidecar(String file) {
        return file.endsWith(SUFFIX);
    }

    /**
     * Returns whether a sidecar exists and names an importer other than Godot's default. A bake leaves such a file alone,
     * because Godot may have added to it, or the user may have chosen the importer.
     */
    static boolean overridesDefault(Path sidecar) throws IOException {
        if (!Files.isRegularFile(sidecar)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(sidecar)) {
            Matcher importer = IMPORTER.matcher(new String(in.readNBytes(MAX_BYTES_READ), StandardCharsets.UTF_8));
            return importer.find() && !DEFAULT_IMPORTERS.contains(importer.group(1));
        }
    }
}
