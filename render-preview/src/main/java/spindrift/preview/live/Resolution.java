package spindrift.preview.live;

import spindrift.preview.Quality;

/** Chooses the scale to draw at, and the quality if it may, from how long frames take. */
final class Resolution {
    private static final double STEP = 1.0 / 16;

    /** Slower than this, resolution is given up for motion. */
    private static final double SLOWEST_SECONDS = 1.0 / 28;

    /** Only a frame this quick is worth drawing larger than the screen, to smooth its edges. */
    private static final double QUICK_SECONDS = 1.0 / 100;

    private static final double LARGEST = 2;

    /** The scale stays at a half or more, unless the viewport is so large that a half exceeds this many pixels. */
    private static final double FEWEST_PIXELS = 480 * 270;

    private static final int FRAMES_TO_JUDGE = 5;

    /** The quality goes up only if this scale could be afforded, so that it does not come straight down again. */
    private static final double ROOM_FOR_QUALITY = 1.5;

    private Quality tier = Quality.NORMAL;
    private double scale = 0.5;
    private double quickest = Double.MAX_VALUE;
    private int frames;

    double scale() {
        return scale;
    }

    /** That of a moving picture. One that is paused has time for the normal quality. */
    Quality tier(boolean moving) {
        return moving || tier == Quality.HIGH ? tier : Quality.NORMAL;
    }

    /** Takes the cost of a frame of a viewport with so many pixels. */
    void record(double seconds, int pixels) {
        // The quickest of a few frames is not fooled by one that compiled a shader or met a garbage collection.
        quickest = Math.min(quickest, seconds);
        if (++frames < FRAMES_TO_JUDGE) {
            return;
        }
        double smooth = scale * Math.sqrt(SLOWEST_SECONDS / quickest);
        double lavish = scale * Math.sqrt(QUICK_SECONDS / quickest);
        double affordable = Math.max(Math.min(1, smooth), Math.min(LARGEST, lavish));
        // Going up needs room to spare, or the scale would flicker between two steps.
        double wanted = affordable < scale || affordable == 1 || affordable == LARGEST
                ? affordable
                : Math.max(scale, affordable - STEP / 2);
        double least = Math.min(0.5, Math.sqrt(FEWEST_PIXELS / pixels));
        scale = Math.max(least, Math.floor(wanted / STEP) * STEP);
        tier = switch (tier) {
            case DRAFT -> smooth > ROOM_FOR_QUALITY * least ? Quality.NORMAL : tier;
            case NORMAL -> smooth < least ? Quality.DRAFT : lavish > ROOM_FOR_QUALITY ? Quality.HIGH : tier;
            case HIGH -> smooth < 1 ? Quality.NORMAL : tier;
        };
        quickest = Double.MAX_VALUE;
        frames = 0;
    }
}
