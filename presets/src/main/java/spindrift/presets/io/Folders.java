package spindrift.presets.io;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;

/** Operations on whole folders. */
public final class Folders {
    private Folders() {}

    /** Deletes a temporary folder, ignoring errors. Links are deleted and not followed. */
    public static void delete(Path path) {
        File[] inside = Files.isSymbolicLink(path) ? null : path.toFile().listFiles();
        Arrays.stream(Objects.requireNonNullElse(inside, new File[0]))
                .map(File::toPath)
                .forEach(Folders::delete);
        path.toFile().delete();
    }
}
