package spindrift.preview.asset;

import java.nio.file.Path;

/** Reads the artist's images. A file's format is told by its first bytes, whatever its name says. */
public final class Images {
    static final long LARGEST_MEBIBYTES = 1100;

    private static final String EXR_MARK = "v/1\u0001";
    private static final String HDR_MARK = "#?R";

    private Images() {}

    /** Reads a PNG, JPEG, TIFF, EXR or Radiance HDR file. */
    public static Bitmap read(String reference, Intake intake) throws AssetException {
        Path file = AssetFile.check(reference, LARGEST_MEBIBYTES);
        if (AssetFile.startsWith(file, EXR_MARK)) {
            return AssetFile.decode(file, bytes -> ExrImage.read(bytes, intake));
        }
        return AssetFile.startsWith(file, HDR_MARK)
                ? AssetFile.decode(file, bytes -> RadianceImage.read(bytes, intake))
                : CommonImage.read(file, intake);
    }

    /** Reads little-endian 16-bit samples with no header, {@code width} to a row or, if that is 0, in a square. */
    public static Bitmap readRaw(String reference, int width, Intake intake) throws AssetException {
        return AssetFile.decode(
                AssetFile.check(reference, LARGEST_MEBIBYTES), bytes -> RawImage.read(bytes, width, intake));
    }
}
