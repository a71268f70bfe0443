package spindrift.renderer.codecs;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.AssetFile;
import spindrift.simulation.io.image.FloatImage;
import spindrift.simulation.io.image.ImageDecoder;
import spindrift.simulation.io.image.ImageFiles;
import spindrift.simulation.io.image.ImageLimits;

/** Reads Radiance {@code .hdr} files. stb_image is not used: it invents pixels for some, and for any that are truncated. */
public final class RadianceHdrDecoder implements ImageDecoder {
    /** FFmpeg ignores the order of the rows, and the colour space. */
    private static final Pattern SIZE = Pattern.compile("\\n\\r?\\n([-+])Y (\\d{1,9}) \\+X (\\d{1,9})\\r?\\n");

    private static final int MAX_HEADER_BYTES = 1 << 16;

    @Override
    public boolean accepts(String header) {
        return header.startsWith(ImageFiles.HDR_SIGNATURE);
    }

    @Override
    public FloatImage read(Path file, ImageLimits limits) throws AssetException {
        String header = AssetFile.header(file, MAX_HEADER_BYTES);
        Matcher size = SIZE.matcher(header);
        if (!size.find() || header.substring(0, size.start()).contains("FORMAT=32-bit_rle_xyze")) {
            throw new AssetException("its header is not that of an RGBE image in rows from left to right");
        }
        limits.stride(Long.parseLong(size.group(3)), Long.parseLong(size.group(2)));
        return FfmpegImage.read(
                file, "hdr_pipe", limits, size.group(1).equals("+"), "the image is damaged or cut short");
    }
}
