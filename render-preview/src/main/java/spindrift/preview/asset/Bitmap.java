package spindrift.preview.asset;

import java.util.List;

/**
 * An image as it was read: one channel for grey, or red, green, blue and perhaps alpha. White is 1, and no colour curve is applied.
 *
 * @param width that of the file, which may have more pixels than were kept
 * @param step the least difference between two values that the file can hold; 0 for floats
 */
public record Bitmap(List<Plane> channels, int width, int height, double step) {
    /** A grey image gives its one channel for any. */
    public Plane channel(int index) {
        return channels.get(Math.min(index, channels.size() - 1));
    }
}
