package spindrift.presets.file;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** The presets that ship with Spindrift: the files in {@code presets/library}, listed by its {@code index.txt}. */
public final class Library {

    private static final String NEW_DOCUMENT = "open-sea";

    private Library() {}

    public static List<String> names() {
        return new String(resource("index.txt"), StandardCharsets.UTF_8).lines().toList();
    }

    /** Returns what a new document starts as. Unlike {@link Preset#defaults}, which old files rely on, it may change. */
    public static Opened newDocument() {
        try {
            return open(NEW_DOCUMENT);
        } catch (PresetException e) {
            throw new IllegalStateException("The library's " + NEW_DOCUMENT + " cannot be read", e);
        }
    }

    /** Opens one of {@link #names}. */
    public static Opened open(String name) throws PresetException {
        return open(name, ParentResolver.start());
    }

    static Opened open(String name, ParentResolver child) throws PresetException {
        if (!names().contains(name)) {
            throw new PresetException(name, "not in the library, which has " + String.join(", ", names()));
        }
        return PresetJson.read(name, resource(name + ".json"), child.enterLibrary(name));
    }

    private static byte[] resource(String name) {
        try (InputStream in = Library.class.getResourceAsStream("/spindrift/presets/library/" + name)) {
            return Objects.requireNonNull(in, name).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
