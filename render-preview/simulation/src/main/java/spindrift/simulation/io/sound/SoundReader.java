package spindrift.simulation.io.sound;

import java.io.File;
import java.nio.ByteBuffer;
import java.util.Locale;
import spindrift.presets.form.Range;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.AssetFile;
import spindrift.simulation.io.NativeDecoders;

/** Reads sound files. A file's format is detected from its first bytes, whatever its name says. */
public final class SoundReader {
    private static final long MAX_MEBIBYTES = 1100;
    private static final Range RATES = new Range(1000, 768_000);
    private static final int BLOCK_FRAMES = 256;

    /** Only this much of a longer file is played. */
    private static final int MAX_SECONDS = 180;

    private SoundReader() {}

    /**
     * The level of a whole file, over all its samples and channels.
     *
     * @param rms in dB below full scale, like {@code peak}
     */
    public record Level(double seconds, double rms, double peak, double rate, int channels) {
        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT,
                    "Length    %.3f s\nRMS       %.2f dB\nPeak      %.2f dB\nRate      %.0f Hz\nChannels  %d",
                    seconds,
                    rms,
                    peak,
                    rate,
                    channels);
        }
    }

    private interface StreamFunction<T> {
        T of(SampleStream stream) throws AssetException;
    }

    public static Level measure(String reference) throws AssetException {
        return withStream(reference, stream -> {
            float[] block = new float[BLOCK_FRAMES * stream.channels()];
            double squares = 0;
            double peak = 0;
            long samples = 0;
            for (int count = next(stream, block); count > 0; count = next(stream, block)) {
                for (int i = 0; i < count; i++) {
                    squares += (double) block[i] * block[i];
                    peak = Math.max(peak, Math.abs(block[i]));
                }
                samples += count;
            }
            return new Level(
                    samples / stream.rate() / stream.channels(),
                    SoundClip.decibels(squares / Math.max(1, samples)),
                    SoundClip.decibels(peak * peak),
                    stream.rate(),
                    stream.channels());
        });
    }

    /** Reads a clip. Of more than two channels, the odd ones go to the left and the even ones to the right. */
    static SoundClip read(String reference) throws AssetException {
        return withStream(reference, stream -> {
            int channels = stream.channels();
            int frames = (int) Math.min(stream.frames(), Math.round(Math.min(96_000, stream.rate()) * MAX_SECONDS));
            float[][] outputs = new float[Math.min(2, channels)][frames];
            float share = 1f / ((channels + 1) >> 1);
            float[] block = new float[BLOCK_FRAMES * channels];
            int done = 0;
            for (int count = next(stream, block); count > 0 && done < frames; count = next(stream, block)) {
                for (int i = 0; i < count && done + i / channels < frames; i++) {
                    outputs[i % channels % 2][done + i / channels] += share * block[i];
                }
                done += count / channels;
            }
            float[] left = Resampler.convert(outputs[0], stream.rate());
            return new SoundClip(
                    new File(reference).getName(),
                    left,
                    channels == 1 ? left : Resampler.convert(outputs[1], stream.rate()),
                    SampleStatistics.of(outputs, frames == stream.frames()));
        });
    }

    private static int next(SampleStream stream, float[] block) throws AssetException {
        int count = stream.read(block);
        for (int i = 0; i < count; i++) {
            if (!(Math.abs(block[i]) < 1e6)) {
                throw new AssetException("it holds samples that are not numbers, or a million times full scale");
            }
        }
        return count;
    }

    private static <T> T withStream(String reference, StreamFunction<T> use) throws AssetException {
        return AssetFile.decode(AssetFile.check(reference, MAX_MEBIBYTES), bytes -> {
            try (SampleStream stream = open(bytes)) {
                if (!RATES.contains(stream.rate())) {
                    throw new AssetException(
                            "its rate is " + Math.round(stream.rate()) + " Hz, but must be from 1000 to 768000");
                }
                if (stream.frames() == 0) {
                    throw new AssetException("it holds no samples");
                }
                return use.of(stream);
            }
        });
    }

    private static SampleStream open(ByteBuffer bytes) throws AssetException {
        return switch (RiffChunks.tag(bytes, 0)) {
            case "RIFF", "RIFX", "RF64", "BW64" -> WavReader.open(bytes);
            case "FORM" -> AiffReader.open(bytes);
            case "OggS" -> NativeDecoders.find(OggDecoder.class, "an Ogg sound").open(bytes);
            default -> throw new AssetException("it is not a WAV, AIFF or Ogg Vorbis sound");
        };
    }
}
