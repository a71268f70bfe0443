package spindrift.editor.storage;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import spindrift.presets.wind.WindLayer;

/** A file chooser's filter: a display name and its extensions. */
public record FileFilter(String name, List<String> extensions) {
    /** macOS knows only the first of these, and on Linux that hides files with no extension. */
    public static final List<String> ALL_FILES = List.of("*.*", "*");

    public static final FileFilter PRESET = new FileFilter("Presets", List.of("json"));
    public static final FileFilter TABLES = new FileFilter("Tables", List.of("csv", "tsv", "txt"));
    public static final FileFilter SOUND = new FileFilter("Sounds", WindLayer.SOUND_FILE.extensions());

    public static final FileFilter PICTURE = new FileFilter("Pictures", List.of("png", "jpg", "jpeg", "bmp", "tga"));
    public static final FileFilter PNG = new FileFilter("PNG pictures", List.of("png"));
    public static final FileFilter EXR = new FileFilter("OpenEXR pictures", List.of("exr"));
    public static final FileFilter MOVIE = new FileFilter("MP4 movies", List.of("mp4"));
    public static final FileFilter GLTF = new FileFilter("Binary glTF models", List.of("glb"));
    public static final FileFilter GRADIENT = new FileFilter("Gradients", List.of("ggr", "png"));

    /** Returns patterns in lower and upper case, because some systems are case-sensitive. */
    public List<String> patterns() {
        return extensions.stream()
                .flatMap(extension -> Stream.of("*." + extension, "*." + extension.toUpperCase(Locale.ROOT)))
                .toList();
    }
}
