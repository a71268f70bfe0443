package spindrift.preview.live;

import java.util.function.Consumer;
import org.joml.Vector3d;
import spindrift.preview.Quality;
import spindrift.preview.camera.Eye;
import spindrift.preview.wind.Block;
import spindrift.preview.wind.Ears;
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
        // Ships that are about to sail on can leave their wakes as they go.
        Playback.Seek seek = played.equals(Playback.FROM_THE_START) ? Playback.Seek.SKIM : played.seek();
        double time = played.seekTime() + played.steps() * STEP_SECONDS;
        world = new World(first.preset(), first.scenery(), quality, time, (made, when) -> jump(made, seek, when));
    }

    private static void jump(World world, Playback.Seek seek, double time) {
        switch (seek) {
            case SKIM -> world.skim(time);
            case SETTLE -> world.seek(time);
            case REPLAY -> world.replay(time);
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
            jump(world, playback.seek(), playback.seekTime());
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
