package spindrift.simulation.io.image;

import java.util.List;
import spindrift.simulation.math.FloatGrid;

/**
 * An image as it was read: one channel for grey, or red, green, blue and perhaps alpha. White is 1, and no transfer
 * curve is applied.
 *
 * @param width that of the file, which may have more pixels than were kept
 */
public record FloatImage(List<FloatGrid> channels, int width, int height, SampleFormat format) {
    /** Returns a channel. A grey image returns its only one for any index. */
    public FloatGrid channel(int index) {
        return channels.get(Math.min(index, channels.size() - 1));
    }
}
