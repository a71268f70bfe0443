package spindrift.editor.storage;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What a file chooser offers: the artist's word for such files, and their extensions. */
public record FileKind(String name, List<String> extensions) {
    public static final FileKind PRESET = new FileKind("Presets", List.of("json"));
    public static final FileKind TABLES = new FileKind("Tables", List.of("csv", "tsv", "txt"));
    public static final FileKind SOUND = new FileKind("Sounds", List.of("wav", "aif", "aiff", "ogg"));

    public static final FileKind PICTURE = new FileKind("Pictures", List.of("png", "jpg", "jpeg", "bmp", "tga"));
    public static final FileKind PNG = new FileKind("PNG pictures", List.of("png"));
    public static final FileKind MOVIE = new FileKind("MP4 movies", List.of("mp4"));
    public static final FileKind GRADIENT = new FileKind("Gradients", List.of("ggr", "png"));

    /** In both cases, since some systems tell them apart. */
    public List<String> patterns() {
        return extensions.stream()
                .flatMap(extension -> Stream.of("*." + extension, "*." + extension.toUpperCase(Locale.ROOT)))
                .toList();
    }
}
