package spindrift.simulation.io.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import spindrift.simulation.io.AssetException;

/** Reads WAV and its variants. The JDK's reader knows neither RF64 nor RIFX, and does not notice a truncated file. */
final class WavReader {
    private static final int EXTENSIBLE = 0xfffe;

    private WavReader() {}

    static SampleStream open(ByteBuffer file) throws AssetException {
        RiffChunks chunks = new RiffChunks(
                file.order(RiffChunks.tag(file, 0).equals("RIFX") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN));
        ByteBuffer format = chunks.get("fmt ", 16);
        int code = Short.toUnsignedInt(format.getShort(0));
        if (code == EXTENSIBLE) {
            // In a big-endian file, programs disagree on which half of the GUID's first number holds the format.
            ByteBuffer extended = chunks.get("fmt ", 40);
            code = Short.toUnsignedInt((short) (extended.getShort(24) | extended.getShort(26)));
        }
        int channels = Short.toUnsignedInt(format.getShort(2));
        int bytes = Short.toUnsignedInt(format.getShort(12)) / Math.max(1, channels);
        PcmStream.Encoding encoding =
                switch (code) {
                    case 1 -> bytes == 1 ? PcmStream.Encoding.UNSIGNED : PcmStream.Encoding.SIGNED;
                    case 3 -> PcmStream.Encoding.FLOAT;
                    case 6 -> PcmStream.Encoding.A_LAW;
                    case 7 -> PcmStream.Encoding.MU_LAW;
                    default ->
                        throw new AssetException(
                                "it is compressed, with ADPCM or MP3 perhaps (format " + code + "). Export it as PCM");
                };
        return PcmStream.of(chunks.get("data", 0), encoding, bytes, channels, format.getInt(4));
    }
}
