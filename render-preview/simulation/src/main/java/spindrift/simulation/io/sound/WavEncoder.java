package spindrift.simulation.io.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Encodes 24-bit WAV files at {@link SoundClip#RATE}. */
public final class WavEncoder {
    public static final int SAMPLE_BYTES = 3;

    private static final int HEADER_BYTES = 44;
    private static final int FULL_SCALE = (1 << 23) - 1;

    private WavEncoder() {}

    /** Returns a whole file with one channel. */
    public static byte[] mono(float[] samples) {
        // A RIFF chunk has an even length, so an odd number of samples gets one more, of silence.
        float[] padded = Arrays.copyOf(samples, samples.length + samples.length % 2);
        byte[] data = data(padded);
        return ByteBuffer.allocate(HEADER_BYTES + data.length)
                .put(header(1, padded.length))
                .put(data)
                .array();
    }

    /** Returns the start of a file that has a number of samples, counted over all channels. */
    public static byte[] header(int channels, long samples) {
        int dataBytes = (int) (samples * SAMPLE_BYTES);
        int frameBytes = channels * SAMPLE_BYTES;
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        header.put(ascii("RIFF"))
                .putInt(HEADER_BYTES - 8 + dataBytes)
                .put(ascii("WAVEfmt "))
                .putInt(16);
        header.putShort((short) 1)
                .putShort((short) channels)
                .putInt(SoundClip.RATE)
                .putInt(frameBytes * SoundClip.RATE);
        header.putShort((short) frameBytes)
                .putShort((short) (8 * SAMPLE_BYTES))
                .put(ascii("data"))
                .putInt(dataBytes);
        return header.array();
    }

    /** Returns samples as they follow the header, clipped to full scale. */
    public static byte[] data(float[] samples) {
        byte[] bytes = new byte[SAMPLE_BYTES * samples.length];
        for (int i = 0; i < samples.length; i++) {
            int sample = Math.round(FULL_SCALE * Math.max(-1, Math.min(1, samples[i])));
            for (int part = 0; part < SAMPLE_BYTES; part++) {
                bytes[SAMPLE_BYTES * i + part] = (byte) (sample >> (8 * part));
            }
        }
        return bytes;
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
