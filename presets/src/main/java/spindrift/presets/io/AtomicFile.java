package spindrift.presets.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Writes a temporary file and renames it, so that a reader or a crash sees the old content or the new, never a part. */
public final class AtomicFile implements AutoCloseable {
    private final Path target;
    private final Path temporary;
    private final FileChannel channel;
    private final OutputStream stream;

    private AtomicFile(Path target) throws IOException {
        this.target = target;
        temporary = target.resolveSibling(".spindrift-" + UUID.randomUUID() + ".tmp");
        channel = FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        stream = new BufferedOutputStream(Channels.newOutputStream(channel));
    }

    public static void write(Path file, byte[] content) throws IOException {
        try (AtomicFile whole = open(file)) {
            whole.stream().write(content);
            whole.commit();
        }
    }

    /** Unless {@link #commit} is called before it is closed, the file stays as it was. */
    public static AtomicFile open(Path file) throws IOException {
        if (!Files.exists(file)) {
            return new AtomicFile(file.toAbsolutePath());
        }
        // Renaming over a link would replace the link, not the file that it names.
        Path target = file.toRealPath();
        requireReplaceable(target);
        return new AtomicFile(target);
    }

    public OutputStream stream() {
        return stream;
    }

    public void commit() throws IOException {
        stream.flush();
        channel.force(true);
        channel.close();
        if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
        }
        Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(temporary);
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
