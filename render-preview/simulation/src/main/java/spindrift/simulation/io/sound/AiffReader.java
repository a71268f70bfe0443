package spindrift.simulation.io.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;
import spindrift.simulation.io.AssetException;

/** Reads AIFF, and AIFF-C that is not compressed. */
final class AiffReader {
    private AiffReader() {}

    static SampleStream open(ByteBuffer file) throws AssetException {
        RiffChunks chunks = new RiffChunks(file.order(ByteOrder.BIG_ENDIAN));
        ByteBuffer common = chunks.get("COMM", 18);
        ByteBuffer sound = chunks.get("SSND", 8);
        String compression = RiffChunks.tag(file, 8).equals("AIFC")
                ? RiffChunks.tag(common, 18).toLowerCase(Locale.ROOT)
                : "none";
        PcmStream.Encoding encoding =
                switch (compression) {
                    case "none", "twos", "sowt", "in24", "in32" -> PcmStream.Encoding.SIGNED;
                    case "raw " -> PcmStream.Encoding.UNSIGNED;
                    case "fl32", "fl64" -> PcmStream.Encoding.FLOAT;
                    case "ulaw" -> PcmStream.Encoding.MU_LAW;
                    case "alaw" -> PcmStream.Encoding.A_LAW;
                    default -> throw new AssetException("it is compressed (" + compression + "). Export it as PCM");
                };
        int bytes = compression.endsWith("law") ? 1 : (common.getShort(6) + 7) / 8;
        // The rate is an 80-bit float.
        double rate = Math.scalb((double) (common.getLong(10) >>> 11), (common.getShort(8) & 0x7fff) - 16383 - 52);
        int start = (int) Math.min(sound.limit(), 8 + Integer.toUnsignedLong(sound.getInt(0)));
        ByteBuffer data = sound.slice(start, sound.limit() - start)
                .order(compression.equals("sowt") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        return PcmStream.of(data, encoding, bytes, common.getShort(0), rate);
    }
}
