package spindrift.simulation.io.image;

import java.nio.file.Path;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.AssetFile;
import spindrift.simulation.io.NativeDecoders;

/** Reads the artist's images. A file's format is detected from its first bytes, whatever its name says. */
public final class ImageFiles {
    public static final long MAX_MEBIBYTES = 1100;

    private static final String EXR_SIGNATURE = "v/1\u0001";
    private static final String HDR_SIGNATURE = "#?R";

    private ImageFiles() {}

    /** Reads a PNG, JPEG, TIFF, EXR or Radiance HDR file. */
    public static FloatImage read(String reference, ImageLimits limits) throws AssetException {
        Path file = AssetFile.check(reference, MAX_MEBIBYTES);
        if (AssetFile.startsWith(file, EXR_SIGNATURE)) {
            return AssetFile.decode(
                    file,
                    bytes -> NativeDecoders.find(ExrDecoder.class, "an EXR image")
                            .decode(bytes, limits));
        }
        return AssetFile.startsWith(file, HDR_SIGNATURE)
                ? AssetFile.decode(file, bytes -> RadianceHdrReader.read(bytes, limits))
                : ImageIoReader.read(file, limits);
    }

    /** Reads little-endian 16-bit samples with no header, {@code width} per row or, if that is 0, in a square. */
    public static FloatImage readRaw(String reference, int width, ImageLimits limits) throws AssetException {
        return AssetFile.decode(
                AssetFile.check(reference, MAX_MEBIBYTES), bytes -> RawHeightmapReader.read(bytes, width, limits));
    }
}
