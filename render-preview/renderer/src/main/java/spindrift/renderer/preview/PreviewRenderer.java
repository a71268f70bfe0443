package spindrift.renderer.preview;

import java.util.Optional;
import java.util.function.Consumer;
import spindrift.presets.Preset;
import spindrift.preview.Quality;
import spindrift.renderer.Renderer;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.camera.CameraPose;
import spindrift.renderer.frame.FrameSettings;
import spindrift.renderer.frame.GpuTimer;
import spindrift.renderer.gl.NoGlException;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.sound.SoundBlock;
import spindrift.simulation.world.SeekMode;
import spindrift.simulation.world.World;
import spindrift.simulation.world.WorldSnapshot;

/** Draws a request's world and, beside it, that of the compared preset. Only the creating thread may use it. */
final class PreviewRenderer implements AutoCloseable {
    private final Renderer renderer = Renderer.open();
    private final Consumer<SoundBlock> soundOutput;
    private Optional<WorldPlayer> player = Optional.empty();
    private Optional<WorldSnapshot> snapshot = Optional.empty();
    private Optional<Comparison> comparison = Optional.empty();
    private final String device = renderer.device();
    private GpuTimer timer = GpuTimer.NONE;
    private ArgbImage comparedPicture = new ArgbImage(1, 1);

    private record Comparison(WorldPlayer player, Renderer renderer) {}

    PreviewRenderer(Consumer<SoundBlock> soundOutput) throws NoGlException {
        this.soundOutput = soundOutput;
    }

    /** Returns the settings and the cost of the last picture. */
    FrameStatistics statistics(World world, double scale) {
        int objects = timer == GpuTimer.NONE ? 0 : renderer.glObjectCount();
        return new FrameStatistics(device, world.quality(), scale, timer.seconds(), objects);
    }

    /** Updates the world for a request, some seconds after the last call, and returns it. */
    World update(FrameRequest request, Quality quality, double seconds) {
        timer = request.timed() ? GpuTimer.start() : GpuTimer.NONE;
        player = player.or(() -> Optional.of(new WorldPlayer(request, quality, soundOutput)));
        World world = player.orElseThrow().update(request, quality, seconds);
        updateComparison(world, request, quality, seconds);
        // This is called while the driver draws, so the snapshot costs less here than at the start of the next frame.
        snapshot = Optional.of(world.snapshot());
        timer.mark("Simulation");
        return world;
    }

    private void updateComparison(World world, FrameRequest request, Quality quality, double seconds) {
        if (request.compared().isEmpty()) {
            closeComparison();
            return;
        }
        FrameRequest other = request.forComparedPreset();
        if (comparison.isPresent()) {
            comparison.get().player.update(other, quality, seconds);
        } else {
            // Both worlds restart, so that whatever is the same in their presets is the same in the picture.
            comparison =
                    Optional.of(new Comparison(new WorldPlayer(other, quality, block -> {}), renderer.inSameContext()));
            world.seek(request.preset(), world.time(), SeekMode.NORMAL);
            comparison.get().player.world().seek(other.preset(), world.time(), SeekMode.NORMAL);
        }
    }

    /**
     * Builds a preset's world and draws it once, so that the first real frame finds the world and the shaders ready. A
     * coast is left out, because it is slow to load and is being loaded already.
     */
    void warmUp(Preset preset) {
        Preset openSea = preset.with(Preset.COAST, Optional.empty());
        SceneAssets assets = SceneAssets.of(openSea);
        Camera camera = CameraMode.ORBIT.camera();
        WorldPlayer first =
                new WorldPlayer(openSea, assets, camera, PlaybackState.INITIAL, Quality.NORMAL, soundOutput);
        renderer.draw(first.world(), assets, FrameSettings.plain(camera, 64, 36));
        renderer.read(new ArgbImage(64, 36));
        player = Optional.of(first);
    }

    /** Discards the world of {@link #warmUp}, unless a request would have started with the same. */
    void keepWarmUpFor(FrameRequest request) {
        player = player.filter(unused ->
                request.assets().land().isEmpty() && request.playback().equals(PlaybackState.INITIAL));
    }

    /** Draws the world that {@link #update} last returned. */
    void draw(World world, FrameRequest request, FrameSettings settings) {
        CameraPose cameraPose = CameraPose.of(settings.camera(), world);
        if (settings.samples() > 1 && timer != GpuTimer.NONE) {
            timer = GpuTimer.start();
        }
        renderer.draw(snapshot.orElseThrow(), request.assets(), cameraPose, settings, timer);
        comparison.ifPresent(compared -> {
            World other = compared.player.world();
            // On a bake's waves the ship sails at another speed, and would leave a picture that follows the live one.
            CameraPose pose = other.assets().bake().isPresent() ? CameraPose.of(settings.camera(), other) : cameraPose;
            compared.renderer.draw(
                    other.snapshot(), request.compared().orElseThrow().assets(), pose, settings, timer);
        });
    }

    void read(FrameRequest request, ArgbImage picture) {
        renderer.read(picture);
        timer.mark("Readback");
        comparison.ifPresent(compared -> {
            if (comparedPicture.width() != picture.width() || comparedPicture.height() != picture.height()) {
                comparedPicture = new ArgbImage(picture.width(), picture.height());
            }
            compared.renderer.read(comparedPicture);
            int columns = (int) Math.round(request.compared().orElseThrow().split() * picture.width());
            for (int start = 0; start < picture.pixels().length; start += picture.width()) {
                System.arraycopy(comparedPicture.pixels(), start, picture.pixels(), start, columns);
            }
        });
    }

    private void closeComparison() {
        comparison.ifPresent(compared -> compared.renderer.close());
        comparison = Optional.empty();
    }

    @Override
    public void close() {
        closeComparison();
        renderer.close();
    }
}
