package spindrift.preview.live;

/**
 * What a picture from the preview shows.
 *
 * @param time the world's, s
 * @param scale the resolution that it was drawn at, as a part of the picture's
 * @param finished whether the preview has nothing to add to it, and now waits for a change
 * @param device the driver's name for what drew it
 */
public record Frame(Request request, double time, double scale, boolean finished, String device) {}
