package spindrift.presets.file;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Writes a temporary file and renames it, so that a reader or a crash sees the old content or the new, never a part. */
public final class WholeFile {
    private WholeFile() {}

    public static void write(Path file, byte[] content) throws IOException {
        boolean replacing = Files.exists(file);
        // Renaming over a link would replace the link, not the file that it names.
        Path target = replacing ? file.toRealPath() : file.toAbsolutePath();
        if (replacing) {
            requireReplaceable(target);
        }
        Path temporary = target.resolveSibling(".spindrift-" + UUID.randomUUID() + ".tmp");
        try {
            Files.write(temporary, content, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
            if (replacing && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** A rename asks only the folder's permission, so it would replace what is not meant to be. */
    private static void requireReplaceable(Path target) throws FileSystemException {
        if (!Files.isRegularFile(target)) {
            throw new FileSystemException(target.toString(), null, "it is a folder or a device, not a file");
        }
        if (!Files.isWritable(target)) {
            throw new FileSystemException(
                    target.toString(), null, "it is read-only. Check it out, or choose another name");
        }
    }
}
