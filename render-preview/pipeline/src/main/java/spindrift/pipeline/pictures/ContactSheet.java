package spindrift.pipeline.pictures;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.renderer.Renderer;
import spindrift.renderer.gl.NoGlException;
import spindrift.renderer.overlays.BitmapText;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.threads.Threads;

/** Renders forces 0 to 12 on one labelled sheet. */
public final class ContactSheet {
    private static final int FORCES = 13;
    private static final int COLUMNS = 4;
    private static final int GAP = 4;
    private static final int BACKGROUND = 0xff171c22;
    private static final int TEXT_COLOR = 0xffe6edf3;

    private ContactSheet() {}

    /** Returns the sheet, with each cell rendered as requested. Interrupting the thread cancels it. */
    public static ArgbImage of(PictureRequest request, DoubleConsumer progress)
            throws NoGlException, InterruptedException {
        int scale = Math.max(1, request.settings().width() / 220);
        int width = request.settings().width() + GAP;
        int height = request.settings().height() + scale * BitmapText.LINE_HEIGHT + GAP;
        ArgbImage sheet = new ArgbImage(COLUMNS * width + GAP, (FORCES / COLUMNS + 1) * height + GAP);
        Arrays.fill(sheet.pixels(), BACKGROUND);
        try (Renderer renderer = Renderer.open()) {
            for (int force = 0; force < FORCES; force++) {
                Threads.throwIfInterrupted();
                Preset preset = request.preset().atForce(force);
                ArgbImage cell = new PictureRequest(
                                preset, request.assets(), request.quality(), request.time(), request.settings())
                        .still(renderer);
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
                        preset.waveHeight());
                BitmapText.draw(sheet, label, left + GAP, top + cell.height() + 3 * scale, scale, TEXT_COLOR);
                progress.accept((force + 1.0) / FORCES);
            }
        }
        BitmapText.draw(
                sheet,
                request.preset().get(Preset.NAME),
                width + 8 * GAP,
                sheet.height() - height / 2 - scale * BitmapText.LINE_HEIGHT,
                2 * scale,
                TEXT_COLOR);
        return sheet;
    }
}
