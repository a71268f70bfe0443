package spindrift.renderer.codecs;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import mil.nga.tiff.FileDirectory;
import mil.nga.tiff.Rasters;
import mil.nga.tiff.io.ByteReader;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.image.FloatImage;
import spindrift.simulation.io.image.ImageDecoder;
import spindrift.simulation.io.image.ImageIoReader;
import spindrift.simulation.io.image.ImageLimits;
import spindrift.simulation.io.image.SampleFormat;
import spindrift.simulation.math.FloatGrid;

/**
 * Reads TIFF files, with NaN where they have no data. TwelveMonkeys reads the most kinds, but clamps floats to the range
 * from 0 to 1, so those go to the NGA's reader.
 */
public final class TiffDecoder implements ImageDecoder {
    /** Little and big-endian, classic and BigTIFF. */
    private static final List<String> SIGNATURES = List.of("II*\0", "MM\0*", "II+\0", "MM\0+");

    private static final Map<Integer, String> UNREAD_COMPRESSIONS = Map.of(
            34712,
            "JPEG 2000",
            34887,
            "LERC",
            34925,
            "LZMA",
            50000,
            "ZSTD",
            50001,
            "WebP",
            50002,
            "JPEG XL",
            52546,
            "JPEG XL");
    private static final int INTEGER_PREDICTOR = 2;

    @Override
    public boolean accepts(String header) {
        return SIGNATURES.contains(header);
    }

    @Override
    public FloatImage read(Path file, ImageLimits limits) throws AssetException {
        TiffTags tags = TiffTags.read(file);
        String compression = UNREAD_COMPRESSIONS.get(tags.compression());
        if (compression != null) {
            throw new AssetException("it is compressed with " + compression
                    + ", which Spindrift does not read. Export it with LZW, Deflate or no compression");
        }
        FloatImage image =
                tags.sampleFormat().isFloat() ? readFloats(file, tags, limits) : readIntegers(file, tags, limits);
        tags.noData().ifPresent(value -> markNoData(image, value));
        return image;
    }

    /** Java has no unsigned 32-bit samples, so those are corrected here. */
    private static FloatImage readIntegers(Path file, TiffTags tags, ImageLimits limits) throws AssetException {
        FloatImage image = ImageIoReader.read(file, limits);
        SampleFormat format = tags.sampleFormat();
        if (format.bits() != Integer.SIZE) {
            return image;
        }
        double scale = image.format().white() / format.white();
        double wrap = format.kind() == SampleFormat.Kind.UNSIGNED ? 1 : 0;
        List<FloatGrid> channels = image.channels().stream()
                .map(grid -> FloatGrid.of(
                        grid.columns(),
                        grid.rows(),
                        (x, y) -> scale * grid.get(x, y) + (grid.get(x, y) < 0 ? wrap : 0)))
                .toList();
        return new FloatImage(channels, image.width(), image.height(), format);
    }

    private static FloatImage readFloats(Path file, TiffTags tags, ImageLimits limits) throws AssetException {
        int bits = tags.sampleFormat().bits();

        if (bits < Float.SIZE || (bits == Double.SIZE && tags.predictor() == INTEGER_PREDICTOR)) {
            return readUnlessClamped(
                    file, limits, bits < Float.SIZE ? "a TIFF of half floats" : "a 64-bit TIFF with predictor 2");
        }
        int stride = limits.stride(tags.width(), tags.height());
        try {
            byte[] bytes = Files.readAllBytes(file);
            ByteOrder order = bytes[0] == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
            FileDirectory directory = new FileDirectory(tags.layout(), new ByteReader(bytes, order));
            int present = directory.getSamplesPerPixel() < 3 ? 1 : directory.getSamplesPerPixel();
            int[] wanted =
                    IntStream.range(0, Math.min(limits.channels(), present)).toArray();
            Rasters rasters = directory.readRasters(wanted);
            List<FloatGrid> channels = Arrays.stream(wanted)
                    .mapToObj(channel -> channel(rasters, channel, bits, stride))
                    .toList();
            return new FloatImage(channels, rasters.getWidth(), rasters.getHeight(), SampleFormat.FLOAT);
        } catch (IOException e) {
            throw new AssetException(e);
        } catch (RuntimeException e) {
            throw new AssetException("the image is damaged or cut short", e);
        }
    }

    private static FloatGrid channel(Rasters rasters, int channel, int bits, int stride) {
        ByteBuffer samples = rasters.getSampleValues()[channel];
        return FloatGrid.of(
                ImageLimits.sampleCount(rasters.getWidth(), stride),
                ImageLimits.sampleCount(rasters.getHeight(), stride),
                (x, y) -> {
                    int at = rasters.getSampleIndex(x * stride, y * stride) * (bits / Byte.SIZE);
                    return bits == Double.SIZE ? samples.getDouble(at) : samples.getFloat(at);
                });
    }

    /** Reads the kinds that only TwelveMonkeys can. A picture that was clamped is mostly pure black and white. */
    private static FloatImage readUnlessClamped(Path file, ImageLimits limits, String kind) throws AssetException {
        FloatImage image = ImageIoReader.read(file, limits);
        float[] values = image.channel(0).values();
        long white =
                IntStream.range(0, values.length).filter(i -> values[i] == 1).count();
        long grey = IntStream.range(0, values.length)
                .filter(i -> values[i] > 0 && values[i] < 1)
                .count();
        if (white > grey || grey == 0) {
            throw new AssetException("it is " + kind + ", of which only samples from 0 to 1 can be read. "
                    + "Export it with 32-bit floats");
        }
        return image;
    }

    private static void markNoData(FloatImage image, double stored) {
        float marker = (float) (stored / image.format().white());
        float[] values = image.channel(0).values();
        for (int i = 0; i < values.length; i++) {
            values[i] = values[i] == marker ? Float.NaN : values[i];
        }
    }
}
