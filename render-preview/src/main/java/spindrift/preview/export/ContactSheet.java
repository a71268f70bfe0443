package spindrift.preview.export;

import java.nio.ByteBuffer;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBEasyFont;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.sea.SeaKey;
import spindrift.preview.Threads;
import spindrift.preview.asset.Picture;
import spindrift.preview.draw.Renderer;
import spindrift.preview.gl.NoGlException;

/** Forces 0 to 12 on one labelled sheet. */
public final class ContactSheet {
    private static final int FORCES = 13;
    private static final int COLUMNS = 4;
    private static final int GAP = 4;
    private static final int PAPER = 0xff171c22;
    private static final int INK = 0xffe6edf3;

    /** A line of the lettering is this many of its own pixels high, and each is so many bytes of quads at most. */
    private static final int LINE = 14;

    private static final int BYTES_TO_A_LETTER = 1024;
    private static final int QUAD_BYTES = 64;

    private ContactSheet() {}

    /** Each cell is the take's shot. It gives up if the thread is interrupted. */
    public static Picture of(Take take, DoubleConsumer progress) throws NoGlException, InterruptedException {
        int scale = Math.max(1, take.shot().width() / 220);
        int width = take.shot().width() + GAP;
        int height = take.shot().height() + scale * LINE + GAP;
        Picture sheet = new Picture(COLUMNS * width + GAP, (FORCES / COLUMNS + 1) * height + GAP);
        Arrays.fill(sheet.pixels(), PAPER);
        try (Renderer renderer = new Renderer()) {
            for (int force = 0; force < FORCES; force++) {
                Threads.giveUpIfInterrupted();
                Preset preset = take.preset().atForce(force);
                Picture cell =
                        new Take(preset, take.scenery(), take.quality(), take.time(), take.shot()).still(renderer);
                int left = GAP + force % COLUMNS * width;
                int top = GAP + force / COLUMNS * height;
                for (int row = 0; row < cell.height(); row++) {
                    System.arraycopy(
                            cell.pixels(),
                            row * cell.width(),
                            sheet.pixels(),
                            (top + row) * sheet.width() + left,
                            cell.width());
                }
                String label = String.format(
                        Locale.ROOT,
                        "%d  %s, %.0f kn, %.1f m",
                        force,
                        Beaufort.name(force),
                        Beaufort.knots(force),
                        preset.seaState().get(SeaKey.HEIGHT));
                write(sheet, label, left + GAP, top + cell.height() + 3 * scale, scale);
                progress.accept((force + 1.0) / FORCES);
            }
        }
        write(
                sheet,
                take.preset().get(Preset.NAME),
                width + 8 * GAP,
                sheet.height() - height / 2 - scale * LINE,
                2 * scale);
        return sheet;
    }

    /** In stb's small ASCII lettering, because a build machine may have no fonts. */
    private static void write(Picture sheet, String text, int left, int top, int scale) {
        String ascii = Normalizer.normalize(text, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .replaceAll("[^ -~]", "?");
        ByteBuffer quads = BufferUtils.createByteBuffer(BYTES_TO_A_LETTER * (ascii.length() + 1));
        for (int quad = STBEasyFont.stb_easy_font_print(0, 0, ascii, null, quads) - 1; quad >= 0; quad--) {
            int at = quad * QUAD_BYTES;
            int from = Math.min(sheet.width(), left + scale * (int) quads.getFloat(at));
            int to = Math.min(sheet.width(), left + scale * (int) quads.getFloat(at + QUAD_BYTES / 2));
            int bottom =
                    Math.min(sheet.height(), top + scale * (int) quads.getFloat(at + QUAD_BYTES / 2 + Float.BYTES));
            for (int y = Math.max(0, top + scale * (int) quads.getFloat(at + Float.BYTES)); y < bottom; y++) {
                Arrays.fill(sheet.pixels(), y * sheet.width() + from, y * sheet.width() + to, INK);
            }
        }
    }
}
