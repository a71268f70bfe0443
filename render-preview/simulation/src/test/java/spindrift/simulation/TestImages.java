package spindrift.simulation;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import spindrift.simulation.math.FloatGrid;

/** Writes small image files byte by byte, as their formats' specifications say. */
public final class TestImages {
    private TestImages() {}

    /** A 16-bit grey PNG of values from 0 to 1. */
    public static Path png(Path file, int width, int height, FloatGrid.Generator grey) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_USHORT_GRAY);
        for (int i = 0; i < width * height; i++) {
            image.getRaster().setSample(i % width, i / width, 0, (int)
                    Math.round(65535 * grey.at(i % width, i / width)));
        }
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    public static Path raw(Path file, int width, int height, FloatGrid.Generator grey) throws IOException {
        ByteBuffer bytes = littleEndian(2 * width * height);
        for (int i = 0; i < width * height; i++) {
            bytes.putShort((short) Math.round(65535 * grey.at(i % width, i / width)));
        }
        return Files.write(file, used(bytes));
    }

    /** A grey Radiance file without run lengths. */
    public static Path hdr(Path file, int width, int height, FloatGrid.Generator grey) throws IOException {
        ByteBuffer bytes = littleEndian(100 + 4 * width * height);
        bytes.put(("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y " + height + " +X " + width + "\n")
                .getBytes(StandardCharsets.US_ASCII));
        for (int i = 0; i < width * height; i++) {
            double value = grey.at(i % width, i / width);
            int exponent = Math.getExponent(value) + 1;
            byte mantissa = (byte) Math.scalb(value, 8 - exponent);
            bytes.put(mantissa).put(mantissa).put(mantissa).put((byte) (exponent + 128));
        }
        return Files.write(file, used(bytes));
    }

    /** An uncompressed EXR with one float channel, in tiles of this side or, if it is 0, in scan lines. */
    public static Path exr(Path file, int width, int height, int tile, FloatGrid.Generator grey) throws IOException {
        ByteBuffer bytes = littleEndian(1000 + 32 * width * height);
        bytes.putInt(20000630).putInt(tile > 0 ? 0x202 : 2);
        attribute(bytes, "channels", "chlist", 19)
                .put((byte) 'Y')
                .put((byte) 0)
                .putInt(2)
                .putInt(0)
                .putInt(1)
                .putInt(1)
                .put((byte) 0);
        attribute(bytes, "compression", "compression", 1).put((byte) 0);
        attribute(bytes, "dataWindow", "box2i", 16).putLong(0).putInt(width - 1).putInt(height - 1);
        attribute(bytes, "displayWindow", "box2i", 16)
                .putLong(0)
                .putInt(width - 1)
                .putInt(height - 1);
        attribute(bytes, "lineOrder", "lineOrder", 1).put((byte) 0);
        attribute(bytes, "pixelAspectRatio", "float", 4).putFloat(1);
        attribute(bytes, "screenWindowCenter", "v2f", 8).putLong(0);
        attribute(bytes, "screenWindowWidth", "float", 4).putFloat(1);
        if (tile > 0) {
            attribute(bytes, "tiles", "tiledesc", 9).putInt(tile).putInt(tile).put((byte) 0);
        }
        bytes.put((byte) 0);

        int blockWidth = tile > 0 ? tile : width;
        int blockHeight = Math.max(1, tile);
        int across = (width + blockWidth - 1) / blockWidth;
        int blocks = across * ((height + blockHeight - 1) / blockHeight);
        int offsets = bytes.position();
        bytes.position(offsets + 8 * blocks);
        for (int block = 0; block < blocks; block++) {
            int left = block % across * blockWidth;
            int top = block / across * blockHeight;
            int columns = Math.min(blockWidth, width - left);
            int count = columns * Math.min(blockHeight, height - top);
            bytes.putLong(offsets + 8 * block, bytes.position());
            if (tile > 0) {
                bytes.putInt(block % across).putInt(block / across).putLong(0);
            } else {
                bytes.putInt(top);
            }
            bytes.putInt(4 * count);
            for (int i = 0; i < count; i++) {
                bytes.putFloat((float) grey.at(left + i % columns, top + i / columns));
            }
        }
        return Files.write(file, used(bytes));
    }

    private static ByteBuffer attribute(ByteBuffer bytes, String name, String type, int size) {
        return bytes.put((name + "\0" + type + "\0").getBytes(StandardCharsets.US_ASCII))
                .putInt(size);
    }

    private static ByteBuffer littleEndian(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static byte[] used(ByteBuffer bytes) {
        byte[] used = new byte[bytes.position()];
        bytes.get(0, used);
        return used;
    }
}
