package spindrift.renderer.preview;

import java.util.function.Consumer;
import spindrift.presets.Preset;
import spindrift.preview.Quality;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraListener;
import spindrift.simulation.sound.SoundBlock;
import spindrift.simulation.world.SeekMode;
import spindrift.simulation.world.World;

/** Keeps a world in step with the requests and the clock. */
final class WorldPlayer {
    private static final double STEP_SECONDS = 1.0 / 30;

    /** After a stall the sea continues from where it was, instead of catching up. */
    private static final double MAX_FRAME_SECONDS = 0.25;

    private final World world;
    private PlaybackState lastPlayback;
    private Camera lastCamera;
    private final Consumer<SoundBlock> soundOutput;

    WorldPlayer(FrameRequest first, Quality quality, Consumer<SoundBlock> soundOutput) {
        this(first.preset(), first.assets(), first.camera(), first.playback(), quality, soundOutput);
    }

    WorldPlayer(
            Preset preset,
            SceneAssets assets,
            Camera camera,
            PlaybackState playback,
            Quality quality,
            Consumer<SoundBlock> soundOutput) {
        this.soundOutput = soundOutput;
        lastPlayback = playback;
        SeekMode seek = lastPlayback.equals(PlaybackState.INITIAL) ? SeekMode.START : lastPlayback.seek();
        double time = lastPlayback.seekTime() + lastPlayback.steps() * STEP_SECONDS;
        lastCamera = camera;
        world = CameraListener.createWorld(preset, assets.world(), quality, time, seek, camera);
    }

    World world() {
        return world;
    }

    /** Updates the world for a request, some seconds after the last call, and returns it. */
    World update(FrameRequest request, Quality quality, double seconds) {
        PlaybackState playback = request.playback();
        world.setQuality(quality);
        world.setSolo(request.solo());
        world.setAssets(request.assets().world());
        world.fleet().setHelm(request.helm());
        world.fleet().setHidden(request.overlaySettings().hiddenShips());
        CameraListener.attach(world, request.camera());
        boolean cameraMoved = !request.camera().equals(lastCamera);
        lastCamera = request.camera();
        boolean seeking = playback.seeks() != lastPlayback.seeks();
        if (seeking) {
            world.seek(request.preset(), playback.seekTime(), playback.seek());
        }
        double steppedSeconds = (playback.steps() - (seeking ? 0 : lastPlayback.steps())) * STEP_SECONDS;
        double playedSeconds = playback.playing() && lastPlayback.playing() && !seeking && !playback.scrubbing()
                ? Math.min(seconds, MAX_FRAME_SECONDS)
                : 0;
        lastPlayback = playback;
        if (steppedSeconds + playedSeconds > 0) {
            world.advance(
                    request.preset(),
                    world.time() + steppedSeconds + playedSeconds,
                    sound -> soundOutput.accept(sound.currentBlock()));
        } else {
            world.edit(request.preset());
            if (cameraMoved && !seeking && CameraListener.isUsedBy(world.preset())) {
                world.settleSound();
            }
        }
        return world;
    }
}
