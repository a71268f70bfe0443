package spindrift.renderer.preview;

import spindrift.preview.Quality;

/** Chooses the scale to draw at, and the quality if it may, from how long frames take. */
final class DynamicResolution {
    private static final double STEP = 1.0 / 16;

    /** Slower than this, resolution is given up for motion. */
    private static final double MAX_FRAME_SECONDS = 1.0 / 28;

    /** Only a frame this quick is worth drawing larger than the screen, to smooth its edges. */
    private static final double SUPERSAMPLE_SECONDS = 1.0 / 100;

    private static final double MAX_SCALE = 2;

    /** The scale stays at a half or more, unless the viewport is so large that a half exceeds this many pixels. */
    private static final double MIN_PIXELS = 480 * 270;

    private static final int FRAMES_PER_DECISION = 5;

    /** The quality goes up only if this scale could be afforded, so that it does not come straight down again. */
    private static final double QUALITY_HEADROOM = 1.5;

    private Quality quality = Quality.NORMAL;
    private double scale = 0.5;
    private double fastest = Double.MAX_VALUE;
    private int frames;

    double scale() {
        return scale;
    }

    /** That of a moving picture. One that is paused has time for the normal quality. */
    Quality quality(boolean moving) {
        return moving || quality == Quality.HIGH ? quality : Quality.NORMAL;
    }

    /** Takes the cost of a frame of a viewport with so many pixels. */
    void record(double seconds, int pixels) {
        // The quickest of a few frames is not fooled by one that compiled a shader or met a garbage collection.
        fastest = Math.min(fastest, seconds);
        if (++frames < FRAMES_PER_DECISION) {
            return;
        }
        double smooth = scale * Math.sqrt(MAX_FRAME_SECONDS / fastest);
        double supersampled = scale * Math.sqrt(SUPERSAMPLE_SECONDS / fastest);
        double affordable = Math.max(Math.min(1, smooth), Math.min(MAX_SCALE, supersampled));
        // Going up needs room to spare, or the scale would flicker between two steps.
        double wanted = affordable < scale || affordable == 1 || affordable == MAX_SCALE
                ? affordable
                : Math.max(scale, affordable - STEP / 2);
        double minScale = Math.min(0.5, Math.sqrt(MIN_PIXELS / pixels));
        scale = Math.max(minScale, Math.floor(wanted / STEP) * STEP);
        quality = switch (quality) {
            case DRAFT -> smooth > QUALITY_HEADROOM * minScale ? Quality.NORMAL : quality;
            case NORMAL -> smooth < minScale ? Quality.DRAFT : supersampled > QUALITY_HEADROOM ? Quality.HIGH : quality;
            case HIGH -> smooth < 1 ? Quality.NORMAL : quality;
        };
        fastest = Double.MAX_VALUE;
        frames = 0;
    }
}
