package spindrift.simulation.io.sound;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import spindrift.simulation.io.AssetException;

/** The named chunks of a RIFF or IFF file. */
final class RiffChunks {
    private static final int HEADER_BYTES = 12;

    /** The size that RF64 writes for the samples, as does a program that could not seek back. */
    private static final long TO_THE_END = 0xffffffffL;

    private final Map<String, ByteBuffer> chunks = new HashMap<>();
    private final Set<String> truncated = new HashSet<>();

    /** The file's byte order must have been set. */
    RiffChunks(ByteBuffer file) {
        for (long at = HEADER_BYTES; at + 8 <= file.limit(); ) {
            String name = tag(file, (int) at);
            long left = file.limit() - at - 8;
            long size = Integer.toUnsignedLong(file.getInt((int) at + 4));
            if (size == TO_THE_END) {
                ByteBuffer sizes = chunks.get("ds64");
                size = sizes != null && sizes.limit() >= 16 && sizes.getLong(8) > 0 ? sizes.getLong(8) : left;
            }
            if (size > left) {
                truncated.add(name);
                size = left;
            }
            chunks.putIfAbsent(name, file.slice((int) at + 8, (int) size).order(file.order()));
            at += 8 + size + (size & 1);
        }
    }

    /** Returns the four letters at an offset, or fewer at the end of the bytes. */
    static String tag(ByteBuffer bytes, int at) {
        return at > bytes.limit()
                ? ""
                : StandardCharsets.ISO_8859_1
                        .decode(bytes.slice(at, Math.min(4, bytes.limit() - at)))
                        .toString();
    }

    ByteBuffer get(String name, int minBytes) throws AssetException {
        ByteBuffer chunk = chunks.get(name);
        if (chunk == null || chunk.limit() < minBytes || truncated.contains(name)) {
            throw new AssetException("it is cut short or damaged: its \"" + name.strip() + "\" chunk is not whole");
        }
        return chunk;
    }
}
