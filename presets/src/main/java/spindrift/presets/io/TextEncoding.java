package spindrift.presets.io;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;

/** Detects the encoding of a text file and decodes it. */
public final class TextEncoding {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private TextEncoding() {}

    /** Returns a reader for a UTF-8 or UTF-16 stream. */
    public static BufferedReader reader(InputStream in) throws IOException {
        PushbackInputStream stream = new PushbackInputStream(in, 2);
        byte[] start = stream.readNBytes(2);
        stream.unread(start);
        BufferedReader reader = new BufferedReader(new InputStreamReader(stream, detectCharset(start)));
        reader.mark(1);
        if (reader.read() != BYTE_ORDER_MARK.charAt(0)) {
            reader.reset();
        }
        return reader;
    }

    /** Decodes UTF-8 or UTF-16. Anything else is decoded as Windows-1252, with a warning. */
    public static String decode(byte[] bytes, Consumer<String> warnings) {
        try {
            String text = detectCharset(bytes)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
        } catch (CharacterCodingException notUnicode) {
            warnings.accept("not UTF-8, so it was read as Windows-1252. Check the accents in its names");
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }

    /** Our files start with an ASCII character, so UTF-16 has a byte order mark or a zero in its first two bytes. */
    private static Charset detectCharset(byte[] bytes) {
        if (bytes.length < 2) {
            return StandardCharsets.UTF_8;
        }
        if (bytes[0] == 0 || (bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF)) {
            return StandardCharsets.UTF_16BE;
        }
        if (bytes[1] == 0 || (bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE)) {
            return StandardCharsets.UTF_16LE;
        }
        return StandardCharsets.UTF_8;
    }
}
