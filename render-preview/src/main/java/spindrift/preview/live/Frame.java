package spindrift.preview.live;

import java.util.function.Function;
import spindrift.preview.camera.Sight;
import spindrift.preview.world.World;

/**
 * What a picture from the preview shows.
 *
 * @param time the world's, s
 * @param finished whether the preview has nothing to add to it, and now waits for a change
 */
public record Frame(Request request, Sight sight, Hearing hearing, double time, boolean finished, Effort effort) {
    /** Notes the world as it is now. What its picture cost is known only later. */
    static Function<Effort, Frame> of(Request request, World world, boolean finished) {
        Sight sight = Sight.of(world, request.camera(), request.width() / (double) request.height());
        Hearing hearing = Hearing.of(world.fleet().air());
        double time = world.time();
        return effort -> new Frame(request, sight, hearing, time, finished, effort);
    }
}
