package spindrift.pipeline.engine.pack;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.simulation.cache.DiskCache;
import spindrift.simulation.io.sound.SoundClip;

/**
 * A sound as a QOA file, scaled to use the range of 16 bits.
 *
 * @param frames its length at {@code rate}. A loop's file has one more frame, which repeats its first
 * @param gain the factor that restores its level
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record EncodedClip(byte[] qoa, int rate, int channels, int frames, double gain) {
    private static final int HEADER_BYTES = 3 * Integer.BYTES + Double.BYTES;

    /** This leaves room for the encoder's error. */
    private static final double PEAK = 0.8;

    /** A built-in sound is stored at half the rate if that loses less than this share of its power: −22 dB. */
    private static final double MAX_LOST_POWER = 0.006;

    /** The taps of a half-band low-pass filter at distances of 1, 3, 5 and so on: a sinc in a Hann window. */
    private static final double[] ODD_TAPS = oddTaps(12);

    /** The artist's own sounds always keep their sample rate. */
    record Source(SoundClip clip, boolean loops, boolean builtIn) {}

    static EncodedClip of(Source source) {
        if (!source.builtIn) {
            return encode(source);
        }
        String name = "%s-%s.qoa".formatted(source.clip.name(), source.loops ? "loop" : "once");
        return fromBytes(DiskCache.bytes(name, () -> encode(source).toBytes()));
    }

    private ByteBuffer toBytes() {
        return ByteBuffer.allocate(HEADER_BYTES + qoa.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(rate)
                .putInt(channels)
                .putInt(frames)
                .putDouble(gain)
                .put(qoa)
                .rewind();
    }

    private static EncodedClip fromBytes(ByteBuffer bytes) {
        byte[] qoa = new byte[bytes.capacity() - HEADER_BYTES];
        bytes.get(HEADER_BYTES, qoa);
        return new EncodedClip(qoa, bytes.getInt(), bytes.getInt(), bytes.getInt(), bytes.getDouble());
    }

    private static EncodedClip encode(Source source) {
        SoundClip clip = source.clip;
        List<float[]> channels =
                clip.left() == clip.right() ? List.of(clip.left()) : List.of(clip.left(), clip.right());
        if (source.builtIn) {
            List<float[]> halved = channels.stream()
                    .map(channel -> atHalfRate(channel, source.loops))
                    .toList();
            if (2 * energy(halved) > (1 - MAX_LOST_POWER) * energy(channels)) {
                return of(halved, SoundClip.RATE / 2, source.loops);
            }
        }
        return of(channels, SoundClip.RATE, source.loops);
    }

    private static EncodedClip of(List<float[]> channels, int rate, boolean loops) {
        double gain = peak(channels) / PEAK;
        List<short[]> quantised =
                channels.stream().map(channel -> quantise(channel, gain, loops)).toList();
        return new EncodedClip(
                QoaEncoder.encode(quantised, rate, loops), rate, channels.size(), channels.get(0).length, gain);
    }

    private static short[] quantise(float[] channel, double gain, boolean loops) {
        short[] samples = new short[channel.length + (loops ? 1 : 0)];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (short) Math.round(Short.MAX_VALUE / gain * channel[i < channel.length ? i : 0]);
        }
        return samples;
    }

    private static double[] oddTaps(int count) {
        return IntStream.range(0, count)
                .mapToDouble(tap -> {
                    double angle = Math.PI / 2 * (2 * tap + 1);
                    double window = (1 + StrictMath.cos(angle / count)) / 2;
                    return window * StrictMath.sin(angle) / (2 * angle);
                })
                .toArray();
    }

    private static float[] atHalfRate(float[] channel, boolean loops) {
        float[] halved = new float[channel.length / 2];
        for (int i = 0; i < halved.length; i++) {
            double sum = channel[2 * i] / 2.0;
            for (int tap = 0; tap < ODD_TAPS.length; tap++) {
                int distance = 2 * tap + 1;
                sum += ODD_TAPS[tap]
                        * (sample(channel, 2 * i - distance, loops) + sample(channel, 2 * i + distance, loops));
            }
            halved[i] = (float) sum;
        }
        return halved;
    }

    private static float sample(float[] channel, int index, boolean loops) {
        if (index >= 0 && index < channel.length) {
            return channel[index];
        }
        return loops ? channel[Math.floorMod(index, channel.length)] : 0;
    }

    private static double energy(List<float[]> channels) {
        double sum = 0;
        for (float[] channel : channels) {
            for (float sample : channel) {
                sum += sample * sample;
            }
        }
        return sum;
    }

    private static double peak(List<float[]> channels) {
        float peak = Float.MIN_NORMAL;
        for (float[] channel : channels) {
            for (float sample : channel) {
                peak = Math.max(peak, Math.abs(sample));
            }
        }
        return peak;
    }
}
