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

/** Turns a text file's bytes into text, whichever way an editor saved it. */
public final class TextEncoding {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private TextEncoding() {}

    /** Reads a stream as it arrives, as UTF-8 or UTF-16. */
    public static BufferedReader reader(InputStream in) throws IOException {
        PushbackInputStream stream = new PushbackInputStream(in, 2);
        byte[] start = stream.readNBytes(2);
        stream.unread(start);
        BufferedReader reader = new BufferedReader(new InputStreamReader(stream, guess(start)));
        reader.mark(1);
        if (reader.read() != BYTE_ORDER_MARK.charAt(0)) {
            reader.reset();
        }
        return reader;
    }

    /** What is neither UTF-8 nor UTF-16 is read as Windows-1252, with a warning. */
    public static String decode(byte[] bytes, Consumer<String> warnings) {
        try {
            String text =
                    guess(bytes).newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
        } catch (CharacterCodingException notUnicode) {
            warnings.accept("not UTF-8, so it was read as Windows-1252. Check the accents in its names");
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }

    /** Our files start with an ASCII character, so UTF-16 shows by its mark or by a zero byte. */
    private static Charset guess(byte[] bytes) {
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
