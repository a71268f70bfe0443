package spindrift.presets.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Turns file system exceptions into messages for the user. */
public final class FileErrors {
    private FileErrors() {}

    public static String explain(IOException e) {
        if (e instanceof FileSystemException failure && failure.getReason() != null) {
            return failure.getReason();
        }
        if (e instanceof NoSuchFileException) {
            return "the file or its folder does not exist";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        return Objects.requireNonNullElse(e.getMessage(), "the disk reported an error");
    }

    /** Explains why a file could not be written, and what to do about it. */
    public static String explainSave(IOException e) {
        String reason = explain(e);
        if (reason.matches("(?i).*(space|quota).*")) {
            return "the disk is full. Free some space, or use Save As to save on another disk";
        }
        if (e instanceof NoSuchFileException) {
            return reason + ". Use Save As to choose another folder";
        }
        return reason.contains("choose another") ? reason : reason + ". Use Save As to choose another location";
    }
}
