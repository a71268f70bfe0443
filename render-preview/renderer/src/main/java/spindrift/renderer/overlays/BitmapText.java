package spindrift.renderer.overlays;

import java.nio.ByteBuffer;
import java.text.Normalizer;
import java.util.Arrays;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBEasyFont;
import spindrift.simulation.io.image.ArgbImage;

/** Draws labels into an image with stb's small ASCII font, because a build machine may have no fonts. */
public final class BitmapText {
    /** The line height in the font's own pixels. */
    public static final int LINE_HEIGHT = 14;

    private static final int BYTES_PER_LETTER = 1024;
    private static final int QUAD_BYTES = 64;

    private BitmapText() {}

    /** Draws a line of text in an ARGB colour. Each of the font's pixels is {@code scale} pixels wide. */
    public static void draw(ArgbImage image, String text, int left, int top, int scale, int color) {
        String ascii = Normalizer.normalize(text, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .replaceAll("[^ -~]", "?");
        ByteBuffer quads = BufferUtils.createByteBuffer(BYTES_PER_LETTER * (ascii.length() + 1));
        for (int quad = STBEasyFont.stb_easy_font_print(0, 0, ascii, null, quads) - 1; quad >= 0; quad--) {
            int at = quad * QUAD_BYTES;
            int from = Math.min(image.width(), left + scale * (int) quads.getFloat(at));
            int to = Math.min(image.width(), left + scale * (int) quads.getFloat(at + QUAD_BYTES / 2));
            int bottom =
                    Math.min(image.height(), top + scale * (int) quads.getFloat(at + QUAD_BYTES / 2 + Float.BYTES));
            for (int y = Math.max(0, top + scale * (int) quads.getFloat(at + Float.BYTES)); y < bottom; y++) {
                Arrays.fill(image.pixels(), y * image.width() + from, y * image.width() + to, color);
            }
        }
    }
}
