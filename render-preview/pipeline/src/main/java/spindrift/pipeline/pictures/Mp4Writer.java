package spindrift.pipeline.pictures;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import spindrift.presets.form.Decimals;
import spindrift.renderer.frame.FrameSettings;
import spindrift.simulation.io.image.ArgbImage;

/** Encodes frames to an MP4 with ffmpeg. The file appears only when it is complete. */
public final class Mp4Writer implements AutoCloseable {
    private final Path file;
    private final Path temporary;
    private final Process ffmpeg;

    /** There is no ffmpeg to run. */
    public static final class NoFfmpegException extends IOException {
        NoFfmpegException(Throwable cause) {
            super("an MP4 needs ffmpeg on the PATH. Install it, or export PNG frames", cause);
        }
    }

    Mp4Writer(Path file, FrameSettings settings, double framesPerSecond) throws IOException {
        this.file = file;
        temporary = file.toAbsolutePath().resolveSibling(".spindrift-" + UUID.randomUUID() + ".mp4");
        temporary.toFile().deleteOnExit();
        List<String> command = new ArrayList<>(List.of("ffmpeg", "-v", "fatal", "-f", "rawvideo", "-pix_fmt", "argb"));
        command.addAll(List.of(
                "-s", settings.width() + "x" + settings.height(), "-r", Decimals.text(framesPerSecond), "-i", "-"));
        // H.264 needs an even width and height.
        command.addAll(List.of(
                "-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2", "-pix_fmt", "yuv420p", "-crf", "17", "file:" + temporary));
        try {
            ffmpeg = new ProcessBuilder(command).redirectErrorStream(true).start();
        } catch (IOException e) {
            throw new NoFfmpegException(e);
        }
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
        ffmpeg.getOutputStream().close();
        if (ffmpeg.waitFor() != 0) {
            throw failure();
        }
        Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
    }

    private IOException failure() throws IOException {
        return new IOException(
                ("ffmpeg stopped. " + new String(ffmpeg.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                        .strip());
    }

    @Override
    public void close() throws IOException {
        ffmpeg.destroyForcibly().onExit().join();
        Files.deleteIfExists(temporary);
    }
}
