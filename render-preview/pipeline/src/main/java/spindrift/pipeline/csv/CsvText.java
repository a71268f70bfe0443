package spindrift.pipeline.csv;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Turns the bytes of a table into text. */
final class CsvText {
    private CsvText() {}

    /** Returns a reader for UTF-8 or UTF-16, which skips a byte order mark. */
    static BufferedReader reader(InputStream in, CodingErrorAction onBadBytes) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(in)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        BufferedInputStream stream = new BufferedInputStream(marked);
        Charset charset = marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : unmarkedCharset(stream);
        return new BufferedReader(
                new InputStreamReader(stream, charset.newDecoder().onMalformedInput(onBadBytes)));
    }

    /** A table starts with an ASCII character, which in UTF-16 has a zero byte. */
    private static Charset unmarkedCharset(InputStream stream) throws IOException {
        stream.mark(2);
        Charset charset = stream.read() == 0
                ? StandardCharsets.UTF_16BE
                : stream.read() == 0 ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8;
        stream.reset();
        return charset;
    }

    /** Decodes a whole file. What is not Unicode is read as Windows-1252, which is Excel's plain "CSV". */
    static String decode(byte[] bytes) throws IOException {
        try {
            StringWriter text = new StringWriter();
            reader(new ByteArrayInputStream(bytes), CodingErrorAction.REPORT).transferTo(text);
            return text.toString();
        } catch (CharacterCodingException notUnicode) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }
}
