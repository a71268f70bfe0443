package spindrift.renderer.frame;

import spindrift.renderer.camera.Camera;

/**
 * How one picture is taken.
 *
 * @param sample which of several slightly shifted pictures this is; 0 is unshifted and starts a new average
 * @param samples how many will be averaged. The more, the finer the detail that each may hold
 */
public record FrameSettings(
        Camera camera,
        DisplayMode displayMode,
        OverlaySettings overlaySettings,
        int width,
        int height,
        int sample,
        int samples) {
    /** A picture that is taken once. */
    public FrameSettings(
            Camera camera, DisplayMode displayMode, OverlaySettings overlaySettings, int width, int height) {
        this(camera, displayMode, overlaySettings, width, height, 0, 1);
    }

    /** With every layer of the water, and nothing drawn over it. */
    public static FrameSettings plain(Camera camera, int width, int height) {
        return new FrameSettings(camera, DisplayMode.ALL, OverlaySettings.NONE, width, height);
    }

    /** The same picture, as one of several to be averaged. */
    public FrameSettings asSample(int index, int count) {
        return new FrameSettings(camera, displayMode, overlaySettings, width, height, index, count);
    }

    /** A number from 0 to 1 that the samples cover evenly: Halton's sequence in a prime base, starting from a half. */
    double jitter(int base) {
        double sum = 0.5;
        double digit = 1;
        for (int rest = sample; rest > 0; rest /= base) {
            digit /= base;
            sum += digit * (rest % base);
        }
        return sum % 1;
    }
}
