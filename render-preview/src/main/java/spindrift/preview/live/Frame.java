package spindrift.preview.live;

import spindrift.preview.world.Sight;
import spindrift.preview.world.World;

/**
 * What a picture from the preview shows.
 *
 * @param time the world's, s
 * @param finished whether the preview has nothing to add to it, and now waits for a change
 */
public record Frame(Request request, Sight sight, Hearing hearing, double time, boolean finished, Effort effort) {
    static Frame of(Request request, World world, boolean finished, Effort effort) {
        Sight sight = Sight.of(world, request.camera(), request.width() / (double) request.height());
        return new Frame(request, sight, Hearing.of(world.fleet().air()), world.time(), finished, effort);
    }
}
