package spindrift.simulation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes small OBJ files. */
public final class TestModels {
    private TestModels() {}

    /** A hull of 20 × 4 × 6 m with its keel at −1.5 m, between some other lines of the file. */
    public static Path box(Path file, String before, String... after) throws IOException {
        String box = """
                v -10 -1.5 -3
                v 10 -1.5 -3
                v 10 -1.5 3
                v -10 -1.5 3
                v -10 2.5 -3
                v 10 2.5 -3
                v 10 2.5 3
                v -10 2.5 3
                f 1 2 3 4
                f 8 7 6 5
                f 1 5 6 2
                f 2 6 7 3
                f 3 7 8 4
                f 4 8 5 1
                """;
        return Files.writeString(file, before + box + String.join("\n", after) + "\n");
    }
}
