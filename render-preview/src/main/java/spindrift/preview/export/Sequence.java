package spindrift.preview.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import spindrift.presets.disk.WholeFile;
import spindrift.presets.form.Quantity;
import spindrift.preview.Threads;
import spindrift.preview.asset.Picture;
import spindrift.preview.draw.Renderer;
import spindrift.preview.gl.NoGlException;
import spindrift.preview.world.World;

/** Films a take, as numbered PNG files or as an MP4. It gives up if the thread is interrupted. */
public record Sequence(Take take, double seconds, double framesPerSecond) {
    public static final Quantity SECONDS = Quantity.of("s", 0, 180, 5).limits(0, 7200);
    public static final Quantity FRAMES_PER_SECOND =
            Quantity.of("fps", 12, 60, 6).limits(0.01, 240);

    private interface Sink {
        void take(int frame, Picture picture) throws IOException;
    }

    public int frames() {
        return (int) Math.max(1, Math.round(seconds * framesPerSecond));
    }

    public static boolean isMovie(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".mp4");
    }

    /** Writes a movie; or for {@code sea.png}, {@code sea-0000.png} and so on; or with no length, that one picture. */
    public void write(Path file, DoubleConsumer progress) throws IOException, NoGlException, InterruptedException {
        if (isMovie(file)) {
            try (Movie movie = new Movie(file, take.shot(), framesPerSecond)) {
                film((frame, picture) -> movie.add(picture), progress);
                movie.finish();
            }
            return;
        }
        String stem = file.getFileName().toString().replaceFirst("(?i)\\.png$", "");
        film(
                (frame, picture) -> WholeFile.write(
                        seconds == 0
                                ? file
                                : file.resolveSibling(String.format(Locale.ROOT, "%s-%04d.png", stem, frame)),
                        picture.toPng()),
                progress);
    }

    private void film(Sink sink, DoubleConsumer progress) throws IOException, NoGlException, InterruptedException {
        try (Renderer renderer = new Renderer()) {
            World world = take.world();
            for (int frame = 0; frame < frames(); frame++) {
                if (frame > 0) {
                    world.advance(take.preset(), take.time() + frame / framesPerSecond);
                }
                Picture picture = renderer.still(world, take.shot());
                Threads.giveUpIfInterrupted();
                sink.take(frame, picture);
                progress.accept((frame + 1.0) / frames());
            }
        }
    }
}
