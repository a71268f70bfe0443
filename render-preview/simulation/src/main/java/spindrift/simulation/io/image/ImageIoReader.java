package spindrift.simulation.io.image;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.math.FloatGrid;

/** Reads what ImageIO can: PNG, JPEG and TIFF. */
public final class ImageIoReader {
    private ImageIoReader() {}

    public static FloatImage read(Path file, ImageLimits limits) throws AssetException {
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new AssetException("it is not a PNG, JPEG, TIFF, EXR or HDR image");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in, true, true);
                return decode(reader, limits);
            } catch (IOException | RuntimeException e) {
                throw new AssetException("the image is damaged or cut short (" + e.getMessage() + ")", e);
            } finally {
                reader.dispose();
            }
        } catch (IOException e) {
            throw new AssetException(e);
        }
    }

    private static FloatImage decode(ImageReader reader, ImageLimits limits) throws IOException, AssetException {
        int width = reader.getWidth(0);
        int height = reader.getHeight(0);
        int stride = limits.stride(width, height);
        ImageReadParam part = reader.getDefaultReadParam();
        part.setSourceSubsampling(stride, stride, 0, 0);
        BufferedImage image = reader.read(0, part);

        // getRGB would put grey through a gamma curve and cut it to 8 bits, so only a palette is read that way.
        ColorModel colors = image.getColorModel();
        Raster raster = image.getRaster();
        boolean palette = colors instanceof IndexColorModel;

        if (colors.getColorSpace().getType() == ColorSpace.TYPE_CMYK) {
            throw new AssetException("it is in CMYK. Export it as RGB or grey");
        }
        SampleFormat format = format(raster, colors);
        double white = format.white();
        int present = limits.channels() > 3 ? colors.getNumComponents() : colors.getNumColorComponents();
        List<FloatGrid> channels = IntStream.range(0, Math.min(limits.channels(), present))
                .mapToObj(channel -> FloatGrid.of(image.getWidth(), image.getHeight(), (x, y) -> {
                    double sample = palette
                            ? byteOf(colors.getRGB(raster.getSample(x, y, 0)), channel)
                            : raster.getSampleDouble(x, y, channel);
                    return sample / white;
                }))
                .toList();
        return new FloatImage(channels, width, height, format);
    }

    private static SampleFormat format(Raster raster, ColorModel colors) {
        int bits = colors.getComponentSize(0);
        return switch (raster.getTransferType()) {
            case DataBuffer.TYPE_FLOAT, DataBuffer.TYPE_DOUBLE -> SampleFormat.FLOAT;
            case DataBuffer.TYPE_SHORT -> new SampleFormat(SampleFormat.Kind.SIGNED, bits);
            default -> SampleFormat.unsigned(bits);
        };
    }

    /** Channels are red, green, blue and alpha, in that order. */
    private static int byteOf(int argb, int channel) {
        return (argb >> (channel == 3 ? 24 : 16 - 8 * channel)) & 255;
    }
}
