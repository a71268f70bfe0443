package spindrift.simulation.io.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import spindrift.simulation.io.AssetException;

/** Uncompressed samples, as WAV and AIFF files hold them. */
record PcmStream(ByteBuffer data, Encoding encoding, int bytes, int channels, double rate) implements SampleStream {
    enum Encoding {
        SIGNED,
        UNSIGNED,
        FLOAT,
        MU_LAW,
        A_LAW
    }

    static PcmStream of(ByteBuffer data, Encoding encoding, int bytes, int channels, double rate)
            throws AssetException {
        boolean known = encoding == Encoding.FLOAT ? bytes == 4 || bytes == 8 : bytes >= 1 && bytes <= 8;
        if (!known || channels < 1) {
            throw new AssetException(
                    "its header is damaged: it says " + channels + " channels of " + 8 * bytes + " bits");
        }
        return new PcmStream(data, encoding, bytes, channels, rate);
    }

    @Override
    public long frames() {
        return data.limit() / ((long) bytes * channels);
    }

    @Override
    public int read(float[] samples) {
        int count = Math.min(samples.length, data.remaining() / bytes) / channels * channels;
        for (int i = 0; i < count; i++) {
            samples[i] = (float)
                    switch (encoding) {
                        case SIGNED -> leftAligned() * 0x1p-63;
                        case UNSIGNED -> (leftAligned() ^ Long.MIN_VALUE) * 0x1p-63;
                        case FLOAT -> bytes == 4 ? data.getFloat() : data.getDouble();
                        case MU_LAW -> muLaw(~data.get());
                        case A_LAW -> aLaw(data.get() ^ 0x55);
                    };
        }
        return count;
    }

    private long leftAligned() {
        long bits = 0;
        for (int i = 0; i < bytes; i++) {
            int byteIndex = data.order() == ByteOrder.BIG_ENDIAN ? i : bytes - 1 - i;
            bits |= Byte.toUnsignedLong(data.get()) << (56 - 8 * byteIndex);
        }
        return bits;
    }

    /** ITU-T G.711: a sign, three bits of exponent and four of mantissa. */
    private static double muLaw(int code) {
        int magnitude = ((((code & 15) << 3) + 132) << ((code >> 4) & 7)) - 132;
        return ((code & 128) == 0 ? magnitude : -magnitude) / 32768.0;
    }

    private static double aLaw(int code) {
        int exponent = (code >> 4) & 7;
        int magnitude = exponent == 0 ? ((code & 15) << 4) + 8 : (((code & 15) << 4) + 264) << (exponent - 1);
        return ((code & 128) == 0 ? -magnitude : magnitude) / 32768.0;
    }
}
