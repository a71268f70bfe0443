package spindrift.preview.live;

import spindrift.preview.world.Sight;
import spindrift.preview.world.World;

/**
 * What a picture from the preview shows.
 *
 * @param time the world's, s
 * @param scale the resolution that it was drawn at, as a part of the picture's
 * @param finished whether the preview has nothing to add to it, and now waits for a change
 * @param device the driver's name for what drew it
 */
public record Frame(
        Request request, Sight sight, Hearing hearing, double time, double scale, boolean finished, String device) {
    static Frame of(Request request, World world, double scale, boolean finished, String device) {
        Sight sight = Sight.of(world, request.camera(), request.width() / (double) request.height());
        return new Frame(request, sight, Hearing.of(world.fleet().air()), world.time(), scale, finished, device);
    }
}
