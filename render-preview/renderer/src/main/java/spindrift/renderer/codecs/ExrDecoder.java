package spindrift.renderer.codecs;

import java.nio.file.Path;
import java.util.regex.Pattern;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.AssetFile;
import spindrift.simulation.io.image.FloatImage;
import spindrift.simulation.io.image.ImageDecoder;
import spindrift.simulation.io.image.ImageFiles;
import spindrift.simulation.io.image.ImageLimits;

/** Reads OpenEXR files. TinyEXR finds the picture among any layers and channels, but only FFmpeg knows DWAA and DWAB. */
public final class ExrDecoder implements ImageDecoder {
    /** Matches the header's attribute for compression: its name, type, size, and the value 8 or 9. */
    private static final Pattern DWA = Pattern.compile("compression\0compression\0\1\0\0\0[\10\11]");

    private static final int MAX_HEADER_BYTES = 1 << 20;

    @Override
    public boolean accepts(String header) {
        return header.equals(ImageFiles.EXR_SIGNATURE);
    }

    @Override
    public FloatImage read(Path file, ImageLimits limits) throws AssetException {
        if (DWA.matcher(AssetFile.header(file, MAX_HEADER_BYTES)).find()) {
            return FfmpegImage.read(
                    file,
                    "exr_pipe",
                    limits,
                    false,
                    "the EXR is damaged, or has DWA compression with channels other than R, G, B and A. Export it with ZIP");
        }
        return AssetFile.decode(file, bytes -> new TinyExrDecoder().decode(bytes, limits));
    }
}
