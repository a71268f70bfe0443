package spindrift.preview.live;

/** Chooses the scale to draw at from how long frames take. */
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

    private double scale = 0.5;
    private double quickest = Double.MAX_VALUE;
    private int frames;

    double scale() {
        return scale;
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
        quickest = Double.MAX_VALUE;
        frames = 0;
    }
}
