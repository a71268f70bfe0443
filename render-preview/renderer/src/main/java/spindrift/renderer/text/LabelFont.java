package spindrift.renderer.text;

import static org.lwjgl.stb.STBTruetype.stbtt_GetCodepointBitmapBoxSubpixel;
import static org.lwjgl.stb.STBTruetype.stbtt_GetCodepointHMetrics;
import static org.lwjgl.stb.STBTruetype.stbtt_GetFontVMetrics;
import static org.lwjgl.stb.STBTruetype.stbtt_InitFont;
import static org.lwjgl.stb.STBTruetype.stbtt_MakeCodepointBitmapSubpixel;
import static org.lwjgl.stb.STBTruetype.stbtt_ScaleForPixelHeight;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.text.Normalizer;
import java.util.Objects;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBTTFontinfo;
import spindrift.simulation.io.image.ArgbImage;

/** Draws anti-aliased labels into an image. The font is in the jar, because a build machine may have no fonts. */
public final class LabelFont {
    private static final String FILE_NAME = "DejaVuSansCondensed.ttf";
    private static final String ELLIPSIS = "…";

    /** stb reads the font from this buffer for as long as it is used. */
    private static final ByteBuffer FILE = readFile();

    private final STBTTFontinfo font = STBTTFontinfo.create();
    private final float scale;
    private final int ascent;

    /** Takes the height of a line in pixels, from the top of its accents to the bottom of its descenders. */
    public LabelFont(int height) {
        if (!stbtt_InitFont(font, FILE)) {
            throw new IllegalStateException(FILE_NAME + " is not a font");
        }
        scale = stbtt_ScaleForPixelHeight(font, height);
        int[] fontAscent = new int[1];
        stbtt_GetFontVMetrics(font, fontAscent, null, null);
        ascent = Math.round(scale * fontAscent[0]);
    }

    private static ByteBuffer readFile() {
        try (InputStream in = LabelFont.class.getResourceAsStream(FILE_NAME)) {
            byte[] bytes = Objects.requireNonNull(in, FILE_NAME).readAllBytes();
            return BufferUtils.createByteBuffer(bytes.length).put(bytes).flip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the width of a line of text, in pixels. */
    public double width(String text) {
        double width = 0;
        for (int letter : letters(text)) {
            width += advance(letter);
        }
        return width;
    }

    /** Returns the text if it fits, or else as much as fits with an ellipsis, which may be nothing. */
    public String shortened(String text, double maxWidth) {
        if (width(text) <= maxWidth) {
            return text;
        }
        StringBuilder start = new StringBuilder();
        double room = maxWidth - width(ELLIPSIS);
        for (int letter : letters(text)) {
            room -= advance(letter);
            if (room < 0) {
                break;
            }
            start.appendCodePoint(letter);
        }
        return start.isEmpty() ? "" : start.toString().stripTrailing() + ELLIPSIS;
    }

    /** Draws a line of text in an opaque ARGB colour. What lies outside the image is cut off. */
    public void draw(ArgbImage image, String text, int left, int top, int color) {
        float pen = left;
        for (int letter : letters(text)) {
            drawLetter(image, letter, pen, top + ascent, color);
            pen += advance(letter);
        }
    }

    private static int[] letters(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC)
                .codePoints()
                .map(letter -> Character.isISOControl(letter) ? ' ' : letter)
                .toArray();
    }

    private float advance(int letter) {
        int[] advance = new int[1];
        stbtt_GetCodepointHMetrics(font, letter, advance, null);
        return scale * advance[0];
    }

    private void drawLetter(ArgbImage image, int letter, float pen, int baseline, int color) {
        int origin = (int) Math.floor(pen);
        float shift = pen - origin;
        int[] left = new int[1];
        int[] top = new int[1];
        int[] right = new int[1];
        int[] bottom = new int[1];
        stbtt_GetCodepointBitmapBoxSubpixel(font, letter, scale, scale, shift, 0, left, top, right, bottom);
        int columns = right[0] - left[0];
        int rows = bottom[0] - top[0];
        if (columns == 0 || rows == 0) {
            return;
        }
        ByteBuffer coverage = BufferUtils.createByteBuffer(columns * rows);
        stbtt_MakeCodepointBitmapSubpixel(font, coverage, columns, rows, columns, scale, scale, shift, 0, letter);
        for (int i = 0; i < columns * rows; i++) {
            int x = origin + left[0] + i % columns;
            int y = baseline + top[0] + i / columns;
            if (x >= 0 && x < image.width() && y >= 0 && y < image.height()) {
                int at = y * image.width() + x;
                image.pixels()[at] = blend(image.pixels()[at], color, Byte.toUnsignedInt(coverage.get(i)));
            }
        }
    }

    /** Blends two ARGB colours by a coverage of 0 to 255. */
    private static int blend(int background, int color, int coverage) {
        int blended = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            int from = (background >>> shift) & 255;
            int to = (color >>> shift) & 255;
            blended |= (from + (to - from) * coverage / 255) << shift;
        }
        return blended;
    }
}
