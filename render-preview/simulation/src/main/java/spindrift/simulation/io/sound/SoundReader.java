package spindrift.simulation.io.sound;

import java.io.File;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import spindrift.presets.form.Range;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.AssetFile;
import spindrift.simulation.io.NativeDecoders;

/** Reads sound files. A file's format is detected from its first bytes, whatever its name says. */
public final class SoundReader {
    private static final long MAX_MEBIBYTES = 1100;
    private static final Range RATES = new Range(1000, 768_000);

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
            double squares = 0;
            double peak = 0;
            long samples = 0;
            for (float[] block = first(stream); block.length > 0; block = next(stream)) {
                for (float sample : block) {
                    squares += (double) sample * sample;
                    peak = Math.max(peak, Math.abs(sample));
                }
                samples += block.length;
            }
            return new Level(
                    samples / stream.rate() / stream.channels(),
                    SoundClip.decibels(squares / samples),
                    SoundClip.decibels(peak * peak),
                    stream.rate(),
                    stream.channels());
        });
    }

    static SoundClip read(String reference) throws AssetException {
        return withStream(reference, stream -> {
            int channels = stream.channels();
            long maxFrames = Math.round(Math.min(96_000, stream.rate()) * MAX_SECONDS);
            List<float[][]> blocks = new ArrayList<>();
            long frames = 0;
            for (float[] block = first(stream); block.length > 0 && frames <= maxFrames; block = next(stream)) {
                blocks.add(toStereo(block, channels));
                frames += block.length / channels;
            }
            float[][] outputs = join(blocks, (int) Math.min(frames, maxFrames));
            float[] left = Resampler.convert(outputs[0], stream.rate());
            return new SoundClip(
                    new File(reference).getName(),
                    left,
                    channels == 1 ? left : Resampler.convert(outputs[1], stream.rate()),
                    SampleStatistics.of(outputs, frames <= maxFrames));
        });
    }

    /** Of more than two channels, the odd ones go to the left and the even ones to the right. Mono stays mono. */
    private static float[][] toStereo(float[] block, int channels) {
        float[][] sides = new float[Math.min(2, channels)][block.length / channels];
        float share = 1f / ((channels + 1) >> 1);
        for (int i = 0; i < block.length; i++) {
            sides[i % channels % 2][i / channels] += share * block[i];
        }
        return sides;
    }

    private static float[][] join(List<float[][]> blocks, int frames) {
        float[][] joined = new float[blocks.get(0).length][frames];
        for (int side = 0; side < joined.length; side++) {
            FloatBuffer samples = FloatBuffer.wrap(joined[side]);
            for (float[][] block : blocks) {
                samples.put(block[side], 0, Math.min(block[side].length, samples.remaining()));
            }
        }
        return joined;
    }

    private static float[] first(SampleStream stream) throws AssetException {
        float[] block = next(stream);
        if (block.length == 0) {
            throw new AssetException("it holds no samples");
        }
        return block;
    }

    private static float[] next(SampleStream stream) throws AssetException {
        float[] block = stream.next();
        for (float sample : block) {
            if (!(Math.abs(sample) < 1e6)) {
                throw new AssetException("it holds samples that are not numbers, or a million times full scale");
            }
        }
        return block;
    }

    private static <T> T withStream(String reference, StreamFunction<T> use) throws AssetException {
        SoundDecoder decoder =
                NativeDecoders.all(SoundDecoder.class).findFirst().orElseGet(JdkSoundDecoder::new);
        try (SampleStream stream = decoder.open(AssetFile.check(reference, MAX_MEBIBYTES))) {
            if (!RATES.contains(stream.rate())) {
                throw new AssetException(
                        "its rate is " + Math.round(stream.rate()) + " Hz, but must be from 1000 to 768000");
            }
            return use.of(stream);
        }
    }
}
