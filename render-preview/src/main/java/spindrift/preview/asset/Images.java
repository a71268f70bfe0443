package spindrift.preview.asset;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.lwjgl.system.MemoryUtil;
import spindrift.presets.file.FileTrouble;

/** Reads the artist's images. A file's format is told by its first bytes, whatever its name says. */
public final class Images {
    private static final String EXR_MARK = "v/1\u0001";
    private static final String HDR_MARK = "#?R";
    private static final String LFS_MARK = "version https://git-lfs";
    private static final long LARGEST_MEBIBYTES = 1100;

    private Images() {}

    /** Reads a PNG, JPEG, TIFF, EXR or Radiance HDR file. */
    public static Bitmap read(String reference, Intake intake) throws AssetException {
        return withFile(reference, (file, start) -> {
            if (start.startsWith(EXR_MARK)) {
                return withBytes(file, bytes -> ExrImage.read(bytes, intake));
            }
            return start.startsWith(HDR_MARK)
                    ? withBytes(file, bytes -> RadianceImage.read(bytes, intake))
                    : CommonImage.read(file, intake);
        });
    }

    /** Reads little-endian 16-bit samples with no header, {@code width} to a row or, if that is 0, in a square. */
    public static Bitmap readRaw(String reference, int width, Intake intake) throws AssetException {
        return withFile(reference, (file, start) -> withBytes(file, bytes -> RawImage.read(bytes, width, intake)));
    }

    private interface FileDecoder {
        Bitmap decode(Path file, String start) throws IOException, AssetException;
    }

    private interface ByteDecoder {
        Bitmap decode(ByteBuffer bytes) throws AssetException;
    }

    private static Bitmap withFile(String reference, FileDecoder decoder) throws AssetException {
        try {
            Path file = Path.of(reference);
            return decoder.decode(file, start(file));
        } catch (InvalidPathException e) {
            throw new AssetException("it is not a path that this system allows", e);
        } catch (IOException e) {
            throw new AssetException(FileTrouble.explain(e), e);
        } catch (OutOfMemoryError e) {
            throw new AssetException("there is not enough memory to read it", e);
        }
    }

    private static String start(Path file) throws IOException, AssetException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new AssetException("it is a folder or a device, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(LFS_MARK.length()), StandardCharsets.ISO_8859_1);
            if (start.isEmpty()) {
                throw new AssetException("the file is empty");
            }
            if (start.equals(LFS_MARK)) {
                throw new AssetException("it is only a Git LFS pointer. Run git lfs pull");
            }
            return start;
        }
    }

    /** The file is copied, not mapped: Windows would not let the artist save over a mapped one. */
    private static Bitmap withBytes(Path file, ByteDecoder decoder) throws IOException, AssetException {
        try (FileChannel channel = FileChannel.open(file)) {
            if (channel.size() > LARGEST_MEBIBYTES << 20) {
                throw new AssetException("it is larger than the " + LARGEST_MEBIBYTES + " MiB that an image may be");
            }
            ByteBuffer bytes = MemoryUtil.memAlloc((int) channel.size());
            try {
                while (bytes.hasRemaining()) {
                    if (channel.read(bytes) < 0) {
                        throw new AssetException("it changed while it was being read");
                    }
                }
                return decoder.decode(bytes.flip());
            } finally {
                MemoryUtil.memFree(bytes);
            }
        }
    }
}
