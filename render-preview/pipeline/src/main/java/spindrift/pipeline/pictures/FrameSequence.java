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

/** Renders frames over time, to numbered PNG files or to an MP4. Interrupting the thread cancels it. */
public record FrameSequence(PictureRequest request, double seconds, double framesPerSecond) {
    public static final Quantity SECONDS = Quantity.of("s", 0, 180, 5).limits(0, 7200);
    public static final Quantity FRAMES_PER_SECOND =
            Quantity.of("fps", 12, 60, 6).limits(0.01, 240);

    private interface Sink {
        void accept(int frame, ArgbImage picture) throws IOException;
    }

    public int frames() {
        return (int) Math.max(1, Math.round(seconds * framesPerSecond));
    }

    public static boolean isMovie(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".mp4");
    }

    /**
     * Writes a movie; or for {@code sea.png}, {@code sea-0000.png} and so on; or with a duration of 0, that one
     * picture. Returns the camera of the last frame.
     */
    public CameraPose write(Path file, DoubleConsumer progress)
            throws IOException, NoGlException, InterruptedException {
        if (isMovie(file)) {
            try (Mp4Writer movie = new Mp4Writer(file, request.settings(), framesPerSecond)) {
                CameraPose camera = renderFrames((frame, picture) -> movie.add(picture), progress);
                movie.finish();
                return camera;
            }
        }
        String stem = file.getFileName().toString().replaceFirst("(?i)\\.png$", "");
        return renderFrames(
                (frame, picture) -> AtomicFile.write(
                        seconds == 0
                                ? file
                                : file.resolveSibling(String.format(Locale.ROOT, "%s-%04d.png", stem, frame)),
                        picture.toPng()),
                progress);
    }

    private CameraPose renderFrames(Sink sink, DoubleConsumer progress)
            throws IOException, NoGlException, InterruptedException {
        try (Renderer renderer = Renderer.open()) {
            World world = request.world();
            for (int frame = 0; frame < frames(); frame++) {
                if (frame > 0) {
                    world.advance(request.preset(), request.time() + frame / framesPerSecond);
                }
                ArgbImage picture = renderer.still(world, request.assets(), request.settings());
                Threads.throwIfInterrupted();
                sink.accept(frame, picture);
                progress.accept((frame + 1.0) / frames());
            }
            return CameraPose.of(request.settings().camera(), world);
        }
    }
}
