package spindrift.renderer.codecs;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalLong;
import spindrift.simulation.io.AssetException;

/** An Ogg file may hold several streams, one after another. FFmpeg stops where their rate or their channels change. */
final class OggChain {
    /** The start of a page with the flag that begins a stream. */
    private static final String FIRST_PAGE = "OggS\0\2";

    /** FFmpeg gives up within this many bytes of that page. */
    private static final int SEARCH_BYTES = 1 << 17;

    private OggChain() {}

    /** Returns the offset of the last stream that starts shortly before a position, if the file has one. */
    static OptionalLong streamBefore(Path file, long position) throws AssetException {
        long start = Math.max(0, position - SEARCH_BYTES);
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(start);
            int found = new String(in.readNBytes((int) (position - start)), StandardCharsets.ISO_8859_1)
                    .lastIndexOf(FIRST_PAGE);
            return found < 0 ? OptionalLong.empty() : OptionalLong.of(start + found);
        } catch (IOException e) {
            throw new AssetException(e);
        }
    }
}
