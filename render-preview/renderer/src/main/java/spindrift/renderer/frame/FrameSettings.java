package spindrift.renderer.frame;

import spindrift.preview.Quality;
import spindrift.renderer.camera.Camera;

/**
 * The settings for rendering one frame.
 *
 * @param pixelAspect a pixel's width over its height, once the frame is scaled to the picture
 * @param sample which of several jittered samples this is; 0 is unshifted and starts a new average
 * @param samples how many will be averaged. More samples allow finer texture detail
 */
public record FrameSettings(
        Camera camera,
        DisplayMode displayMode,
        OverlaySettings overlaySettings,
        int width,
        int height,
        double pixelAspect,
        int sample,
        int samples) {
    /** With wider pixels the sea would gain more, but masts would break up. */
    private static final double MAX_PIXEL_ASPECT = 2.25;

    /** Creates the settings for a frame with a single sample. */
    public FrameSettings(
            Camera camera, DisplayMode displayMode, OverlaySettings overlaySettings, int width, int height) {
        this(camera, displayMode, overlaySettings, width, height, 1, 0, 1);
    }

    /** Returns settings with every layer of the water and no overlays. */
    public static FrameSettings plain(Camera camera, int width, int height) {
        return new FrameSettings(camera, DisplayMode.ALL, OverlaySettings.NONE, width, height);
    }

    /** Returns these settings for one of several samples that will be averaged. */
    public FrameSettings asSample(int index, int count) {
        return new FrameSettings(camera, displayMode, overlaySettings, width, height, pixelAspect, index, count);
    }

    /**
     * Returns the settings for a frame with {@code scale} squared times the pixels, which will be scaled to this size. A
     * smaller frame gives up columns before rows, because a sea's detail is in thin level lines.
     */
    public FrameSettings scaled(double scale) {
        double rowScale = scale < 1 ? Math.min(1, scale * Math.sqrt(MAX_PIXEL_ASPECT)) : scale;
        int rows = (int) Math.ceil(rowScale * height);
        int columns = (int) Math.ceil(scale * scale / rowScale * width);
        double aspect = (double) width * rows / (columns * height);
        return new FrameSettings(camera, displayMode, overlaySettings, columns, rows, aspect, sample, samples);
    }

    /** Returns the width of a frame that has as many pixels, but square ones. */
    public double squarePixelWidth() {
        return width * Math.sqrt(pixelAspect);
    }

    public double squarePixelHeight() {
        return height / Math.sqrt(pixelAspect);
    }

    /** Returns this sample's jitter, 0 to 1: the Halton sequence in a prime base, starting from 0.5. */
    double jitter(int base) {
        double sum = 0.5;
        double digit = 1;
        for (int rest = sample; rest > 0; rest /= base) {
            digit /= base;
            sum += digit * (rest % base);
        }
        return sum % 1;
    }

    /** Returns whether a picture gives up some detail for speed, as a moving one below high quality does. */
    public boolean isFast(Quality quality) {
        return samples == 1 && quality != Quality.HIGH;
    }
}
