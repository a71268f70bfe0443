package spindrift.simulation.io.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;

/** An image of sRGB pixels as ARGB ints, top row first. */
public final class ArgbImage {
    private final int width;
    private final int height;
    private final int[] pixels;

    public ArgbImage(int width, int height) {
        this.width = width;
        this.height = height;
        pixels = new int[width * height];
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Returns the image's own array, not a copy. */
    public int[] pixels() {
        return pixels;
    }

    public byte[] toPng() throws IOException {
        return encoded("png");
    }

    public byte[] toJpeg() throws IOException {
        return encoded("jpeg");
    }

    private byte[] encoded(String format) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, format, bytes);
        return bytes.toByteArray();
    }
}
