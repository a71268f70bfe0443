package spindrift.renderer.preview;

import java.util.Map;
import spindrift.preview.Quality;

/**
 * How a picture was drawn.
 *
 * @param device the driver's name for what drew it
 * @param scale the resolution that it was drawn at, as a fraction of the picture's
 * @param passes the seconds that each took; like {@code glObjects}, only if the request was timed
 */
public record FrameStatistics(
        String device, Quality quality, double scale, Map<String, Double> passes, int glObjects) {}
