package spindrift.pipeline.pictures;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import spindrift.presets.form.Quantity;
import spindrift.presets.io.AtomicFile;
import spindrift.renderer.Renderer;
import spindrift.renderer.camera.CameraPose;
import spindrift.renderer.frame.FrameSettings;
import spindrift.renderer.gl.NoGlException;
import spindrift.renderer.soundoutput.NoSoundException;
import spindrift.renderer.soundoutput.WavMixdown;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.sound.SoundBlock;
import spindrift.simulation.sound.SoundSystem;
import spindrift.simulation.threads.Threads;
import spindrift.simulation.world.FixedStepWorld;
import spindrift.simulation.world.World;

/** Renders frames over time, to numbered PNG or EXR files or to an MP4 with sound. Interrupting the thread cancels it. */
public record FrameSequence(PictureRequest request, double seconds, double framesPerSecond) {
    public static final Quantity SECONDS = Quantity.of("s", 0, 180, 5).limits(0, 7200);
    public static final Quantity FRAMES_PER_SECOND =
            Quantity.of("fps", 12, 60, 6).limits(0.01, 240);

    private interface FrameWriter {
        void write(int frame, Renderer renderer, World world) throws IOException, InterruptedException;
    }

    private interface SoundWriter {
        void write(SoundBlock block) throws IOException;
    }

    public int frames() {
        return (int) Math.max(1, Math.round(seconds * framesPerSecond));
    }

    public static boolean isMovie(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".mp4");
    }

    /**
     * Writes a movie; or for {@code sea.png}, {@code sea-0000.png} and so on; or with a duration of 0, that one
     * picture. The same holds for {@code sea.exr}. Returns the camera of the last frame.
     */
    public CameraPose write(Path file, DoubleConsumer progress)
            throws IOException, NoGlException, InterruptedException {
        if (isMovie(file)) {
            return writeMovie(file, progress);
        }
        PictureFormat format = PictureFormat.of(file);
        return renderFrames(
                (frame, renderer, world) -> {
                    byte[] picture = format.render(renderer, world, request);
                    Threads.throwIfInterrupted();
                    AtomicFile.write(seconds == 0 ? file : numbered(file, format.extension(), frame), picture);
                },
                unheard -> {},
                progress);
    }

    private CameraPose writeMovie(Path file, DoubleConsumer progress)
            throws IOException, NoGlException, InterruptedException {
        FrameSettings settings = request.settings();
        long blocks = Math.max(1, Math.round(frames() / framesPerSecond * SoundSystem.STEPS_PER_SECOND));
        try (Mp4Writer movie = new Mp4Writer(file, settings.width(), settings.height(), framesPerSecond)) {
            CameraPose camera;
            try (OutputStream wav = movie.openSound();
                    WavMixdown mix = new WavMixdown(wav, blocks)) {

                camera = renderFrames(
                        (frame, renderer, world) -> {
                            ArgbImage picture = renderer.still(world, request.assets(), settings);
                            Threads.throwIfInterrupted();
                            movie.add(picture);
                        },
                        mix::add,
                        progress);
            } catch (NoSoundException e) {
                throw new IOException("the sound could not be mixed: " + e.getMessage(), e);
            }
            movie.finish();
            return camera;
        }
    }

    private static Path numbered(Path file, String extension, int frame) {
        String stem = file.getFileName().toString().replaceFirst("(?i)\\." + extension + "$", "");
        return file.resolveSibling(String.format(Locale.ROOT, "%s-%04d.%s", stem, frame, extension));
    }

    private CameraPose renderFrames(FrameWriter writer, SoundWriter sound, DoubleConsumer progress)
            throws IOException, NoGlException, InterruptedException {
        try (Renderer renderer = Renderer.open()) {
            World world = request.world();
            for (int frame = 0; frame < frames(); frame++) {
                advance(world, frame / framesPerSecond, sound);
                writer.write(frame, renderer, world);
                progress.accept((frame + 1.0) / frames());
            }
            CameraPose camera = CameraPose.of(request.settings().camera(), world);
            // The sound goes on while the last frame is shown.
            advance(world, frames() / framesPerSecond + 2 * FixedStepWorld.STEP_SECONDS, sound);
            return camera;
        }
    }

    /** Moves the world on to some seconds after the start. */
    private void advance(World world, double elapsed, SoundWriter sound) throws IOException {
        if (elapsed > 0) {
            List<SoundBlock> blocks = new ArrayList<>();
            world.advance(request.preset(), request.time() + elapsed, step -> blocks.add(step.currentBlock()));
            for (SoundBlock block : blocks) {
                sound.write(block);
            }
        }
    }
}
