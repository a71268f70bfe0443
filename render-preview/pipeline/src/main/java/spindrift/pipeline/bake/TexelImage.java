package spindrift.pipeline.bake;

import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import spindrift.renderer.codecs.TinyExrEncoder;

/** An image that is being built for a file. No transfer function is applied, and alpha is not premultiplied. */
final class TexelImage {
    private final ImageFormat format;
    private final int width;
    private final int height;
    private final int channels;
    private final short[] samples;

    interface Source {
        double at(int column, int row, int channel);
    }

    /** Creates a blank image with one, three or four channels. */
    TexelImage(ImageFormat format, int width, int height, int channels) {
        this.format = format;
        this.width = width;
        this.height = height;
        this.channels = channels;
        samples = new short[width * height * channels];
    }

    TexelImage fill(Source source) {
        for (int row = 0, at = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                for (int channel = 0; channel < channels; channel++) {
                    samples[at++] = format.encode(source.at(column, row, channel));
                }
            }
        }
        return this;
    }

    /** Returns a blank image with the same format and channels. */
    TexelImage blank(int columns, int rows) {
        return new TexelImage(format, columns, rows, channels);
    }

    /** Copies a tile with a gutter of wrapped texels. {@code left} and {@code top} are the gutter's corner. */
    void copyTile(TexelImage tile, int left, int top, int gutter) {
        for (int row = 0; row < tile.height + 2 * gutter; row++) {
            for (int column = 0; column < tile.width + 2 * gutter; column++) {
                int from = Math.floorMod(row - gutter, tile.height) * tile.width
                        + Math.floorMod(column - gutter, tile.width);
                System.arraycopy(
                        tile.samples,
                        from * channels,
                        samples,
                        ((top + row) * width + left + column) * channels,
                        channels);
            }
        }
    }

    byte[] encode() throws IOException {
        return format == ImageFormat.EXR ? TinyExrEncoder.rgba(samples, width, height) : toPng();
    }

    private byte[] toPng() throws IOException {
        ColorModel colors = new ComponentColorModel(
                ColorSpace.getInstance(channels == 1 ? ColorSpace.CS_GRAY : ColorSpace.CS_sRGB),
                channels == 4,
                false,
                channels == 4 ? Transparency.TRANSLUCENT : Transparency.OPAQUE,
                format == ImageFormat.PNG8 ? DataBuffer.TYPE_BYTE : DataBuffer.TYPE_USHORT);
        WritableRaster raster = colors.createCompatibleWritableRaster(width, height);
        for (int i = 0; i < samples.length; i++) {
            raster.getDataBuffer().setElem(i, Short.toUnsignedInt(samples[i]));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(new BufferedImage(colors, raster, false, null), "png", out);
        }
        return bytes.toByteArray();
    }
}
