package spindrift.pipeline.pictures;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import spindrift.presets.form.Quantity;
import spindrift.presets.io.AtomicFile;
import spindrift.renderer.Renderer;
import spindrift.renderer.camera.CameraPose;
import spindrift.renderer.gl.NoGlException;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.threads.Threads;
import spindrift.simulation.world.World;

/** Renders frames over time, to numbered PNG or EXR files or to an MP4. Interrupting the thread cancels it. */
public record FrameSequence(PictureRequest request, double seconds, double framesPerSecond) {
    public static final Quantity SECONDS = Quantity.of("s", 0, 180, 5).limits(0, 7200);
    public static final Quantity FRAMES_PER_SECOND =
            Quantity.of("fps", 12, 60, 6).limits(0.01, 240);

    private interface FrameWriter {
        void write(int frame, Renderer renderer, World world) throws IOException, InterruptedException;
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
            try (Mp4Writer movie = new Mp4Writer(file, request.settings(), framesPerSecond)) {
                CameraPose camera = renderFrames(
                        (frame, renderer, world) -> {
                            ArgbImage picture = renderer.still(world, request.assets(), request.settings());
                            Threads.throwIfInterrupted();
                            movie.add(picture);
                        },
                        progress);
                movie.finish();
                return camera;
            }
        }
        PictureFormat format = PictureFormat.of(file);
        return renderFrames(
                (frame, renderer, world) -> {
                    byte[] picture = format.render(renderer, world, request);
                    Threads.throwIfInterrupted();
                    AtomicFile.write(seconds == 0 ? file : numbered(file, format.extension(), frame), picture);
                },
                progress);
    }

    private static Path numbered(Path file, String extension, int frame) {
        String stem = file.getFileName().toString().replaceFirst("(?i)\\." + extension + "$", "");
        return file.resolveSibling(String.format(Locale.ROOT, "%s-%04d.%s", stem, frame, extension));
    }

    private CameraPose renderFrames(FrameWriter writer, DoubleConsumer progress)
            throws IOException, NoGlException, InterruptedException {
        try (Renderer renderer = Renderer.open()) {
            World world = request.world();
            for (int frame = 0; frame < frames(); frame++) {
                if (frame > 0) {
                    world.advance(request.preset(), request.time() + frame / framesPerSecond);
                }
                writer.write(frame, renderer, world);
                progress.accept((frame + 1.0) / frames());
            }
            return CameraPose.of(request.settings().camera(), world);
        }
    }
}
