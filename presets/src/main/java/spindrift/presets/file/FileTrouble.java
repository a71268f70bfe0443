package spindrift.presets.file;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Plain words for what the file system refused. */
public final class FileTrouble {
    private FileTrouble() {}

    public static String explain(IOException e) {
        if (e instanceof FileSystemException refusal && refusal.getReason() != null) {
            return refusal.getReason();
        }
        if (e instanceof NoSuchFileException) {
            return "the file or its folder does not exist";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        return Objects.requireNonNullElse(e.getMessage(), "the disk reported an error");
    }
}
