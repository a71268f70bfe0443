package spindrift.simulation.io.image;

import spindrift.simulation.io.AssetException;

/**
 * How much of an image is to be read.
 *
 * @param maxSide the maximum number of samples along a side; of a larger image, every second, third… pixel is kept
 * @param channels 1 for the first alone, 3 for colour, or 4 with alpha
 */
public record ImageLimits(int maxSide, int channels) {
    public static final int MAX_SIDE = 8193;

    /**
     * Returns the pixels from one kept sample to the next. It refuses an image that is too large, before any is read.
     */
    public int stride(long width, long height) throws AssetException {
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
            throw new AssetException(
                    "it is " + width + "×" + height + " pixels, but each side must be from 1 to " + MAX_SIDE);
        }
        return (int) Math.max(1, Math.ceil((Math.max(width, height) - 1.0) / (maxSide - 1)));
    }

    /** Returns how many samples are kept of a row of pixels. */
    public static int sampleCount(int pixels, int stride) {
        return (pixels + stride - 1) / stride;
    }
}
