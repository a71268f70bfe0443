package spindrift.simulation.io.image;

import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Optional;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.AssetFile;
import spindrift.simulation.io.NativeDecoders;

/** Reads the artist's images. A file's format is detected from its first bytes, whatever its name says. */
public final class ImageFiles {
    public static final long MAX_MEBIBYTES = 1100;

    public static final String EXR_SIGNATURE = "v/1\u0001";
    public static final String HDR_SIGNATURE = "#?R";

    private ImageFiles() {}

    /** Reads a PNG, JPEG, TIFF, EXR or Radiance HDR file. */
    public static FloatImage read(String reference, ImageLimits limits) throws AssetException {
        Path file = AssetFile.check(reference, MAX_MEBIBYTES);
        String header = AssetFile.header(file, 4);
        Optional<ImageDecoder> decoder = NativeDecoders.all(ImageDecoder.class)
                .filter(each -> each.accepts(header))
                .findFirst();
        if (decoder.isPresent()) {
            return decoder.get().read(file, limits);
        }
        if (header.equals(EXR_SIGNATURE) || header.startsWith(HDR_SIGNATURE)) {
            throw NativeDecoders.missing("an EXR or HDR image");
        }
        return ImageIoReader.read(file, limits);
    }

    /** Reads 16-bit samples with no header, {@code width} per row or, if that is 0, in a square. */
    public static FloatImage readRaw(String reference, int width, ByteOrder order, ImageLimits limits)
            throws AssetException {
        return AssetFile.decode(
                AssetFile.check(reference, MAX_MEBIBYTES),
                bytes -> RawHeightmapReader.read(bytes.order(order), width, limits));
    }
}
