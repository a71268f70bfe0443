package spindrift.pipeline.pictures;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import spindrift.presets.form.Decimals;
import spindrift.simulation.io.image.ArgbImage;

/** Encodes frames and their sound to an MP4 with ffmpeg. The file appears only when it is complete. */
public final class Mp4Writer implements AutoCloseable {
    /** H.264 needs an even width and height. Players take an untagged movie for BT.709, but ffmpeg converts as BT.601. */
    private static final String PICTURE_OPTIONS =
            "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv,"
                    + "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv -pix_fmt yuv420p -crf 17";

    private static final String JOIN_OPTIONS = "-c:v copy -c:a aac -b:a 192k -movflags +faststart";

    private final Path file;
    private final Path silentMovie;
    private final Path sound;
    private final Path joined;
    private Process ffmpeg;

    /** There is no ffmpeg to run. */
    public static final class NoFfmpegException extends IOException {
        NoFfmpegException(Throwable cause) {
            super("an MP4 needs ffmpeg on the PATH. Install it, or export PNG frames", cause);
        }
    }

    Mp4Writer(Path file, int width, int height, double framesPerSecond) throws IOException {
        this.file = file;
        silentMovie = temporary(file, "mp4");
        sound = temporary(file, "wav");
        joined = temporary(file, "mp4");
        String input = "-f rawvideo -pix_fmt argb -s " + width + "x" + height + " -r " + Decimals.text(framesPerSecond)
                + " -i -";
        ffmpeg = start(List.of(input.split(" ")), PICTURE_OPTIONS, silentMovie);
    }

    private static Path temporary(Path beside, String extension) {
        Path temporary = beside.toAbsolutePath().resolveSibling(".spindrift-" + UUID.randomUUID() + "." + extension);
        temporary.toFile().deleteOnExit();
        return temporary;
    }

    private static Process start(List<String> inputs, String options, Path output) throws NoFfmpegException {
        List<String> command = new ArrayList<>(List.of("ffmpeg", "-v", "fatal"));
        command.addAll(inputs);
        command.addAll(List.of(options.split(" ")));
        command.add("file:" + output);
        try {
            return new ProcessBuilder(command).redirectErrorStream(true).start();
        } catch (IOException e) {
            throw new NoFfmpegException(e);
        }
    }

    /** Opens the WAV file of the sound, which must be written and closed before {@link #finish}. */
    OutputStream openSound() throws IOException {
        return new BufferedOutputStream(Files.newOutputStream(sound));
    }

    void add(ArgbImage picture) throws IOException {
        byte[] bytes = new byte[Integer.BYTES * picture.pixels().length];
        ByteBuffer.wrap(bytes).asIntBuffer().put(picture.pixels());
        try {
            ffmpeg.getOutputStream().write(bytes);
        } catch (IOException e) {
            throw failure();
        }
    }

    void finish() throws IOException, InterruptedException {
        waitForFfmpeg();
        ffmpeg = start(List.of("-i", "file:" + silentMovie, "-i", "file:" + sound), JOIN_OPTIONS, joined);
        waitForFfmpeg();
        Files.move(joined, file, StandardCopyOption.ATOMIC_MOVE);
    }

    private void waitForFfmpeg() throws IOException, InterruptedException {
        ffmpeg.getOutputStream().close();
        if (ffmpeg.waitFor() != 0) {
            throw failure();
        }
    }

    private IOException failure() throws IOException {
        return new IOException(
                ("ffmpeg stopped. " + new String(ffmpeg.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                        .strip());
    }

    @Override
    public void close() throws IOException {
        ffmpeg.destroyForcibly().onExit().join();
        for (Path temporary : List.of(silentMovie, sound, joined)) {
            Files.deleteIfExists(temporary);
        }
    }
}
