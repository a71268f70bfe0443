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

/**
 * Writes a temporary file and renames it, so that the target always has either all of its old or all of its new
 * content.
 */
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
        try (AtomicFile atomicFile = open(file)) {
            atomicFile.stream().write(content);
            atomicFile.commit();
        }
    }

    /** Starts writing a file. It stays unchanged unless {@link #commit} is called before {@link #close}. */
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

    /** A rename needs only the folder's permission, so it would replace a read-only file or a device. */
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
