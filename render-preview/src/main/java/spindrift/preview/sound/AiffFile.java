package spindrift.preview.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;
import spindrift.preview.asset.AssetException;

/** Reads AIFF, and AIFF-C that is not compressed. */
final class AiffFile {
    private AiffFile() {}

    static Recording open(ByteBuffer file) throws AssetException {
        Chunks chunks = new Chunks(file.order(ByteOrder.BIG_ENDIAN));
        ByteBuffer common = chunks.get("COMM", 18);
        ByteBuffer sound = chunks.get("SSND", 8);
        String compression =
                Chunks.tag(file, 8).equals("AIFC") ? Chunks.tag(common, 18).toLowerCase(Locale.ROOT) : "none";
        Pcm.Coding coding =
                switch (compression) {
                    case "none", "twos", "sowt", "in24", "in32" -> Pcm.Coding.SIGNED;
                    case "raw " -> Pcm.Coding.UNSIGNED;
                    case "fl32", "fl64" -> Pcm.Coding.FLOAT;
                    case "ulaw" -> Pcm.Coding.MU_LAW;
                    case "alaw" -> Pcm.Coding.A_LAW;
                    default -> throw new AssetException("it is compressed (" + compression + "). Export it as PCM");
                };
        int bytes = compression.endsWith("law") ? 1 : (common.getShort(6) + 7) / 8;
        // The rate is an 80-bit float.
        double rate = Math.scalb((double) (common.getLong(10) >>> 11), (common.getShort(8) & 0x7fff) - 16383 - 52);
        int start = (int) Math.min(sound.limit(), 8 + Integer.toUnsignedLong(sound.getInt(0)));
        ByteBuffer data = sound.slice(start, sound.limit() - start)
                .order(compression.equals("sowt") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        return Pcm.of(data, coding, bytes, common.getShort(0), rate);
    }
}
