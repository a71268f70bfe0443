package spindrift.simulation.assets;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** A file's path, modification time and size. It equals an earlier one only if the file has not changed since. */
public record FileVersion(String reference, String modification) {
    public static FileVersion of(String reference) {
        try {
            BasicFileAttributes file = Files.readAttributes(Path.of(reference), BasicFileAttributes.class);
            return new FileVersion(reference, reference.isEmpty() ? "" : file.lastModifiedTime() + " " + file.size());
        } catch (IOException | InvalidPathException absent) {
            return new FileVersion(reference, "");
        }
    }

    public boolean isBuiltIn() {
        return reference.isEmpty();
    }
}
