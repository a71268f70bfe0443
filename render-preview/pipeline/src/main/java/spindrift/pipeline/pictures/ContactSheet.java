package spindrift.pipeline.pictures;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import spindrift.presets.Preset;
import spindrift.renderer.Renderer;
import spindrift.renderer.gl.NoGlException;
import spindrift.renderer.text.LabelFont;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.threads.Threads;

/** Renders forces 0 to 12 on one labelled sheet. */
public final class ContactSheet {
    private static final int FORCES = 13;
    private static final int COLUMNS = 4;
    private static final int GAP = 4;
    private static final int TITLE_MARGIN = 4 * GAP;

    /** A label is this many pixels high for each {@link #WIDTH_PER_LABEL_STEP} of a picture's width. */
    private static final int LABEL_HEIGHT_STEP = 14;

    private static final int WIDTH_PER_LABEL_STEP = 220;

    /** The text's height, as a fraction of the label's. */
    private static final double TEXT_HEIGHT = 0.9;

    private static final int BACKGROUND = 0xff171c22;
    private static final int TEXT_COLOR = 0xffe6edf3;

    private ContactSheet() {}

    /** Returns the sheet, with each cell rendered as requested. Interrupting the thread cancels it. */
    public static ArgbImage of(PictureRequest request, DoubleConsumer progress)
            throws NoGlException, InterruptedException {
        int labelHeight = LABEL_HEIGHT_STEP * Math.max(1, request.settings().width() / WIDTH_PER_LABEL_STEP);
        int textHeight = (int) Math.round(TEXT_HEIGHT * labelHeight);
        int width = request.settings().width() + GAP;
        int height = request.settings().height() + labelHeight + GAP;
        ArgbImage sheet = new ArgbImage(COLUMNS * width + GAP, (FORCES / COLUMNS + 1) * height + GAP);
        Arrays.fill(sheet.pixels(), BACKGROUND);
        List<Preset> presets =
                IntStream.range(0, FORCES).mapToObj(request.preset()::atForce).toList();
        LabelFont font = new LabelFont(textHeight);
        List<String> labels = SheetLabels.of(presets, font, request.settings().width() - GAP);
        try (Renderer renderer = Renderer.open()) {
            for (int force = 0; force < FORCES; force++) {
                Threads.throwIfInterrupted();
                Preset preset = presets.get(force);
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
                int labelTop = top + cell.height() + labelHeight - textHeight + GAP / 2;
                font.draw(sheet, labels.get(force), left + GAP / 2, labelTop, TEXT_COLOR);
                progress.accept((force + 1.0) / FORCES);
            }
        }
        int titleHeight = Math.min(2 * textHeight, height);
        int titleLeft = width + TITLE_MARGIN;
        LabelFont titleFont = new LabelFont(titleHeight);
        String title = titleFont.shortened(request.preset().get(Preset.NAME), sheet.width() - titleLeft - GAP);
        titleFont.draw(sheet, title, titleLeft, sheet.height() - (height + titleHeight) / 2 - GAP, TEXT_COLOR);
        return sheet;
    }
}
