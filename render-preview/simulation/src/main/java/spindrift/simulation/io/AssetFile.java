package spindrift.simulation.io;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** The checks that every one of the artist's files goes through before it is decoded. */
public final class AssetFile {
    private static final String LFS_SIGNATURE = "version https://git-lfs";

    private AssetFile() {}

    /** Decodes a whole file's bytes. They are in direct memory, and valid until it returns. */
    public interface Decoder<T> {
        T decode(ByteBuffer bytes) throws AssetException;
    }

    /** Returns the path of a file that exists, has content and is not too large. */
    public static Path check(String reference, long maxMebibytes) throws AssetException {
        try {
            Path file = Path.of(reference);
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                throw new AssetException("it is a folder or a device, not a file");
            }
            if (Files.size(file) == 0) {
                throw new AssetException("the file is empty");
            }
            if (Files.size(file) > maxMebibytes << 20) {
                throw new AssetException("it is larger than the " + maxMebibytes + " MiB that such a file may be");
            }
            if (startsWith(file, LFS_SIGNATURE)) {
                throw new AssetException("it is only a Git LFS pointer. Run git lfs pull");
            }
            return file;
        } catch (InvalidPathException e) {
            throw new AssetException("it is not a path that this system allows", e);
        } catch (IOException e) {
            throw new AssetException(e);
        }
    }

    public static boolean startsWith(Path file, String signature) throws AssetException {
        return header(file, signature.length()).equals(signature);
    }

    /** Returns the first bytes of a file, one to a character. */
    public static String header(Path file, int maxBytes) throws AssetException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(maxBytes), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw new AssetException(e);
        }
    }

    /**
     * Reads a file and decodes it. It is copied, not mapped: Windows would not let the artist save over a mapped file.
     */
    public static <T> T decode(Path file, Decoder<T> decoder) throws AssetException {
        try (FileChannel channel = FileChannel.open(file)) {
            ByteBuffer bytes = ByteBuffer.allocateDirect((int) channel.size()).order(ByteOrder.nativeOrder());
            try {
                while (bytes.hasRemaining()) {
                    if (channel.read(bytes) < 0) {
                        throw new AssetException("it changed while it was being read");
                    }
                }
                return decoder.decode(bytes.flip());
            } finally {
                // A native decoder holds only the address, which would not keep the memory from being freed.
                Reference.reachabilityFence(bytes);
            }
        } catch (IOException e) {
            throw new AssetException(e);
        }
    }
}
