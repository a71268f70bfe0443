package spindrift.presets.file;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Sample preset JSON for the file tests. */
final class Samples {
    private Samples() {}

    static String example() {
        try (InputStream in = Samples.class.getResourceAsStream("/example.json")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a preset with only these fields. Single quotes become double quotes. */
    static String with(String fields) {
        return ("{'format': 'spindrift', 'version': 2, " + fields + "}").replace('\'', '"');
    }

    static String version1(String fields) {
        return with(fields).replace("\"version\": 2", "\"version\": 1");
    }

    static Opened read(String text) throws PresetException {
        return PresetJson.read("test.json", text.getBytes(StandardCharsets.UTF_8));
    }
}
