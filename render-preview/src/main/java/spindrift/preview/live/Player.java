package spindrift.preview.live;

import java.util.function.Consumer;
import org.joml.Vector3d;
import spindrift.preview.Quality;
import spindrift.preview.wind.Block;
import spindrift.preview.wind.Ears;
import spindrift.preview.world.Eye;
import spindrift.preview.world.World;

/** Keeps a world in step with the requests and the clock. */
final class Player {
    private static final double STEP_SECONDS = 1.0 / 30;

    /** After a stall the sea goes on from where it was, in place of racing to catch up. */
    private static final double LONGEST_FRAME_SECONDS = 0.25;

    private final World world;
    private Playback played;
    private final Consumer<Block> speakers;

    Player(Request first, Quality quality, Consumer<Block> speakers) {
        this.speakers = speakers;
        played = first.playback();
        world = new World(first.preset(), first.scenery(), quality, played.seekTime() + played.steps() * STEP_SECONDS);
        if (played.seek() == Playback.Seek.REPLAY) {
            world.replay(world.time());
        }
    }

    World world() {
        return world;
    }

    /** Returns the world as a request wants it, some seconds after the last call. */
    World follow(Request request, Quality quality, double seconds) {
        Playback playback = request.playback();
        if (quality != world.quality()) {
            world.setQuality(quality);
        }
        world.setScenery(request.scenery());
        world.fleet().setHelm(request.helm());
        boolean seeking = playback.seeks() != played.seeks();
        if (seeking) {
            world.editBeforeJump(request.preset());
            switch (playback.seek()) {
                case SKIM -> world.skim(playback.seekTime());
                case SETTLE -> world.seek(playback.seekTime());
                case REPLAY -> world.replay(playback.seekTime());
            }
        }
        double stepped = (playback.steps() - (seeking ? 0 : played.steps())) * STEP_SECONDS;
        double ran = playback.playing() && played.playing() && !seeking && !playback.scrubbing()
                ? Math.min(seconds, LONGEST_FRAME_SECONDS)
                : 0;
        played = playback;
        if (stepped + ran > 0) {
            Eye eye = Eye.of(request.camera(), world);
            world.fleet()
                    .air()
                    .setCamera(new Ears(eye.position(), eye.orientation().transform(new Vector3d(0, 0, -1))));
            world.advance(request.preset(), world.time() + stepped + ran, air -> speakers.accept(air.block()));
        } else {
            world.edit(request.preset());
        }
        return world;
    }
}
