package spindrift.renderer.preview;

import java.util.function.Function;
import spindrift.renderer.camera.ScenePicker;
import spindrift.simulation.world.World;

/**
 * What a picture from the preview shows.
 *
 * @param time the world's, s
 * @param finished whether the preview has nothing to add to it, and now waits for a change
 */
public record FrameInfo(
        FrameRequest request,
        ScenePicker picker,
        SoundLevels soundLevels,
        double time,
        boolean finished,
        FrameStatistics statistics) {
    /** Captures the world as it is now. The statistics are known only after the frame is drawn. */
    static Function<FrameStatistics, FrameInfo> of(FrameRequest request, World world, boolean finished) {
        ScenePicker picker = ScenePicker.of(world, request.camera(), request.width() / (double) request.height());
        SoundLevels soundLevels = SoundLevels.of(world);
        double time = world.time();
        return statistics -> new FrameInfo(request, picker, soundLevels, time, finished, statistics);
    }
}
