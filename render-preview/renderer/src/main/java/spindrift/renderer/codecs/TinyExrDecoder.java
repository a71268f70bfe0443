package spindrift.renderer.codecs;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.tinyexr.EXRBox2i;
import org.lwjgl.util.tinyexr.EXRHeader;
import org.lwjgl.util.tinyexr.EXRImage;
import org.lwjgl.util.tinyexr.EXRTile;
import org.lwjgl.util.tinyexr.EXRVersion;
import org.lwjgl.util.tinyexr.TinyEXR;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.image.FloatImage;
import spindrift.simulation.io.image.ImageLimits;
import spindrift.simulation.io.image.SampleFormat;
import spindrift.simulation.math.FloatGrid;

/** Reads OpenEXR files, in scan lines or tiles, through TinyEXR. */
public final class TinyExrDecoder {
    /** The maximum number of samples over all channels, which is an RGBA image of the largest size. */
    private static final long MAX_SAMPLES = 4L * ImageLimits.MAX_SIDE * ImageLimits.MAX_SIDE;

    /** Takes a whole file in direct memory. */
    public FloatImage decode(ByteBuffer bytes, ImageLimits limits) throws AssetException {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer error = stack.callocPointer(1);
            EXRVersion version = EXRVersion.calloc(stack);
            require(TinyEXR.ParseEXRVersionFromMemory(version, bytes), error);
            if (version.multipart() || version.non_image()) {
                throw new AssetException("it is a deep or multi-part EXR. Export it as one flat image");
            }
            EXRHeader header = EXRHeader.calloc(stack);
            EXRImage image = EXRImage.calloc(stack);
            try {
                require(TinyEXR.ParseEXRHeaderFromMemory(header, version, bytes, error), error);
                List<Integer> wanted =
                        colorChannels(header).stream().limit(limits.channels()).toList();
                int stride = prepare(header, wanted, limits);
                require(TinyEXR.LoadEXRImageFromMemory(image, header, bytes, error), error);
                List<FloatGrid> channels = wanted.stream()
                        .map(channel -> plane(header, image, channel, stride))
                        .toList();
                return new FloatImage(channels, image.width(), image.height(), SampleFormat.FLOAT);
            } finally {
                TinyEXR.FreeEXRImage(image);
                TinyEXR.FreeEXRHeader(header);
            }
        }
    }

    /** Checks the size, asks for floats, and returns the stride. */
    private static int prepare(EXRHeader header, List<Integer> wanted, ImageLimits limits) throws AssetException {
        EXRBox2i window = header.data_window();
        long width = 1L + window.max_x() - window.min_x();
        long height = 1L + window.max_y() - window.min_y();
        int stride = limits.stride(width, height);
        if (width * height * header.num_channels() > MAX_SAMPLES) {
            throw new AssetException("its " + header.num_channels() + " channels are too many at this size");
        }
        for (int channel : wanted) {
            if (header.pixel_types().get(channel) == TinyEXR.TINYEXR_PIXELTYPE_UINT) {
                throw new AssetException("it holds whole numbers. Export it with half or full floats");
            }
            header.requested_pixel_types().put(channel, TinyEXR.TINYEXR_PIXELTYPE_FLOAT);
        }
        return stride;
    }

    /** Returns R, G, B and perhaps A, from any layer, or else the one channel most likely to be the picture. */
    private static List<Integer> colorChannels(EXRHeader header) {
        List<String> names = header.channels().stream()
                .map(channel -> channel.nameString().replaceAll(".*\\.", "").toUpperCase(Locale.ROOT))
                .toList();
        List<Integer> rgb = Stream.of("R", "G", "B").map(names::indexOf).toList();
        if (!rgb.contains(-1)) {
            return Stream.of("R", "G", "B", "A")
                    .map(names::indexOf)
                    .filter(index -> index >= 0)
                    .toList();
        }
        // Channels are sorted by name, which puts alpha first.
        return List.of(names.contains("Y") ? names.indexOf("Y") : names.size() - 1);
    }

    private static FloatGrid plane(EXRHeader header, EXRImage image, int channel, int stride) {
        int columns = ImageLimits.sampleCount(image.width(), stride);
        int rows = ImageLimits.sampleCount(image.height(), stride);
        EXRTile.Buffer tiles = image.tiles();
        if (tiles == null) {
            int width = image.width();
            FloatBuffer pixels = Objects.requireNonNull(image.images()).getFloatBuffer(channel, width * image.height());
            return FloatGrid.of(columns, rows, (x, y) -> pixels.get((y * width + x) * stride));
        }
        FloatGrid plane = new FloatGrid(columns, rows);
        int tileWidth = header.tile_size_x();
        for (EXRTile tile : tiles) {
            FloatBuffer pixels = tile.images(image.num_channels()).getFloatBuffer(channel, tileWidth * tile.height());
            int left = tile.offset_x() * tileWidth;
            int top = tile.offset_y() * header.tile_size_y();
            for (int y = ImageLimits.sampleCount(top, stride); y < rows && y * stride < top + tile.height(); y++) {
                for (int x = ImageLimits.sampleCount(left, stride);
                        x < columns && x * stride < left + tile.width();
                        x++) {
                    plane.set(x, y, pixels.get((y * stride - top) * tileWidth + x * stride - left));
                }
            }
        }
        return plane;
    }

    private static void require(int result, PointerBuffer error) throws AssetException {
        if (result == TinyEXR.TINYEXR_SUCCESS) {
            return;
        }
        String reason = "";
        if (error.get(0) != MemoryUtil.NULL) {
            reason = " (" + error.getStringUTF8(0).strip().replace('\n', ' ') + ")";
            TinyEXR.nFreeEXRErrorMessage(error.get(0));
        }
        throw new AssetException("the EXR is damaged, or compressed in a way other than ZIP, PIZ, RLE or DWA" + reason);
    }
}
