package spindrift.renderer.preview;

import spindrift.preview.Quality;

/** Chooses the render scale, and the automatic quality, from how long frames take. */
public final class DynamicResolution {
    private static final double STEP = 1.0 / 16;

    /** If frames are slower than this, the resolution is lowered. */
    private static final double MAX_FRAME_SECONDS = 1.0 / 33;

    /** Only frames this fast are supersampled. */
    private static final double SUPERSAMPLE_SECONDS = 1.0 / 100;

    private static final double MAX_SCALE = 2;

    /** The scale stays at this or more, unless the viewport is so large that this exceeds the next constant's pixels. */
    public static final double MIN_SCALE = 7 * STEP;

    private static final double MIN_PIXELS = 480 * 270;

    private static final int FRAMES_PER_DECISION = 5;

    /** The quality goes up only with this much headroom in the scale, so that it does not drop again at once. */
    private static final double QUALITY_HEADROOM = 1.5;

    private Quality quality = Quality.NORMAL;
    private double scale = 0.5;
    private double minSeconds = Double.MAX_VALUE;
    private int frames;

    DynamicResolution() {}

    double scale() {
        return scale;
    }

    /** Returns the quality. A paused picture always has at least normal quality. */
    Quality quality(boolean moving) {
        return moving || quality == Quality.HIGH ? quality : Quality.NORMAL;
    }

    /** Records the cost of a frame, for a viewport with the given number of pixels. */
    void record(double seconds, int pixels) {
        // Taking the fastest of a few frames ignores those that compiled a shader or met a garbage collection.
        minSeconds = Math.min(minSeconds, seconds);
        if (++frames < FRAMES_PER_DECISION) {
            return;
        }
        double realTimeScale = scale * Math.sqrt(MAX_FRAME_SECONDS / minSeconds);
        double supersampleScale = scale * Math.sqrt(SUPERSAMPLE_SECONDS / minSeconds);
        double bestScale = Math.max(Math.min(1, realTimeScale), Math.min(MAX_SCALE, supersampleScale));
        // Raising the scale needs headroom, or it would flicker between two steps.
        double targetScale = bestScale < scale || bestScale == 1 || bestScale == MAX_SCALE
                ? bestScale
                : Math.max(scale, bestScale - STEP / 2);
        double minScale = Math.min(MIN_SCALE, Math.sqrt(MIN_PIXELS / pixels));
        scale = Math.max(minScale, Math.floor(targetScale / STEP) * STEP);
        quality = switch (quality) {
            case DRAFT -> realTimeScale > QUALITY_HEADROOM * minScale ? Quality.NORMAL : quality;
            case NORMAL ->
                realTimeScale < minScale ? Quality.DRAFT : supersampleScale > QUALITY_HEADROOM ? Quality.HIGH : quality;
            case HIGH -> realTimeScale < 1 ? Quality.NORMAL : quality;
        };
        minSeconds = Double.MAX_VALUE;
        frames = 0;
    }
}
