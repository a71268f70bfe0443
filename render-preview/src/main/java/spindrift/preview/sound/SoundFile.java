package spindrift.preview.sound;

import java.io.File;
import java.nio.ByteBuffer;
import java.util.Locale;
import spindrift.presets.form.Span;
import spindrift.preview.asset.AssetException;
import spindrift.preview.asset.AssetFile;

/** Reads the designer's sounds. A file's format is told by its first bytes, whatever its name says. */
public final class SoundFile {
    private static final long LARGEST_MEBIBYTES = 1100;
    private static final Span RATES = new Span(1000, 768_000);
    private static final int BLOCK_FRAMES = 256;

    /** Of a longer file, only this much is played, s. */
    private static final int LONGEST_KEPT = 180;

    private SoundFile() {}

    /**
     * What a whole file measures, over all its samples and channels.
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

    private interface Use<T> {
        T of(Recording recording) throws AssetException;
    }

    public static Level meter(String reference) throws AssetException {
        return with(reference, recording -> {
            float[] block = new float[BLOCK_FRAMES * recording.channels()];
            double squares = 0;
            double peak = 0;
            long samples = 0;
            for (int count = next(recording, block); count > 0; count = next(recording, block)) {
                for (int i = 0; i < count; i++) {
                    squares += (double) block[i] * block[i];
                    peak = Math.max(peak, Math.abs(block[i]));
                }
                samples += count;
            }
            return new Level(
                    samples / recording.rate() / recording.channels(),
                    Clip.decibels(squares / Math.max(1, samples)),
                    Clip.decibels(peak * peak),
                    recording.rate(),
                    recording.channels());
        });
    }

    /** Of more than two channels, the odd ones go to the left and the even ones to the right. */
    static Clip read(String reference) throws AssetException {
        return with(reference, recording -> {
            int channels = recording.channels();
            int frames =
                    (int) Math.min(recording.frames(), Math.round(Math.min(96_000, recording.rate()) * LONGEST_KEPT));
            float[][] sides = new float[Math.min(2, channels)][frames];
            float share = 1f / ((channels + 1) >> 1);
            float[] block = new float[BLOCK_FRAMES * channels];
            int done = 0;
            for (int count = next(recording, block); count > 0 && done < frames; count = next(recording, block)) {
                for (int i = 0; i < count && done + i / channels < frames; i++) {
                    sides[i % channels % 2][done + i / channels] += share * block[i];
                }
                done += count / channels;
            }
            float[] left = Resampler.convert(sides[0], recording.rate());
            return new Clip(
                    new File(reference).getName(),
                    left,
                    channels == 1 ? left : Resampler.convert(sides[1], recording.rate()),
                    Flaws.of(sides, frames == recording.frames()));
        });
    }

    private static int next(Recording recording, float[] block) throws AssetException {
        int count = recording.read(block);
        for (int i = 0; i < count; i++) {
            if (!(Math.abs(block[i]) < 1e6)) {
                throw new AssetException("it holds samples that are not numbers, or a million times full scale");
            }
        }
        return count;
    }

    private static <T> T with(String reference, Use<T> use) throws AssetException {
        return AssetFile.decode(AssetFile.check(reference, LARGEST_MEBIBYTES), bytes -> {
            try (Recording recording = open(bytes)) {
                if (!RATES.contains(recording.rate())) {
                    throw new AssetException(
                            "its rate is " + Math.round(recording.rate()) + " Hz, but must be from 1000 to 768000");
                }
                if (recording.frames() == 0) {
                    throw new AssetException("it holds no samples");
                }
                return use.of(recording);
            }
        });
    }

    private static Recording open(ByteBuffer bytes) throws AssetException {
        return switch (Chunks.tag(bytes, 0)) {
            case "RIFF", "RIFX", "RF64", "BW64" -> WavFile.open(bytes);
            case "FORM" -> AiffFile.open(bytes);
            case "OggS" -> OggFile.open(bytes);
            default -> throw new AssetException("it is not a WAV, AIFF or Ogg Vorbis sound");
        };
    }
}
