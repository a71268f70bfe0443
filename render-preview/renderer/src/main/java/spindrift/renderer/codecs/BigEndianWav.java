package spindrift.renderer.codecs;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.AssetFile;

/**
 * The header of a RIFX file. FFmpeg refuses most of these and swaps the bytes of the rest, so it is given their samples
 * as raw ones.
 *
 * @param rawFormat the name of FFmpeg's demuxer for the samples
 * @param rawOptions that demuxer's options
 */
record BigEndianWav(String rawFormat, String rawOptions, long frames) {
    static final String SIGNATURE = "RIFX";

    private static final int MAX_HEADER_BYTES = 1 << 20;
    private static final int CHUNK_HEADER_BYTES = 8;
    private static final int EXTENSIBLE = 0xfffe;

    static BigEndianWav read(Path file) throws AssetException {
        String header = AssetFile.header(file, MAX_HEADER_BYTES);
        int format = header.indexOf("fmt ") + CHUNK_HEADER_BYTES;
        int data = header.indexOf("data", format) + CHUNK_HEADER_BYTES;
        if (format < CHUNK_HEADER_BYTES || data < format + 24 || data > header.length()) {
            throw new AssetException("it is cut short, or its header is damaged");
        }
        ByteBuffer bytes = StandardCharsets.ISO_8859_1.encode(header);
        int code = bytes.getChar(format);
        if (code == EXTENSIBLE && data >= format + 28) {
            // Programs disagree on which half of the GUID's first number holds the format.
            code = bytes.getChar(format + 24) | bytes.getChar(format + 26);
        }
        int channels = Math.max(1, bytes.getChar(format + 2));
        int frameBytes = Math.max(1, bytes.getChar(format + 12));
        String options =
                "sample_rate=" + bytes.getInt(format + 4) + ":ch_layout=" + channels + "C:skip_initial_bytes=" + data;
        long dataBytes = Integer.toUnsignedLong(bytes.getInt(data - 4));
        return new BigEndianWav(rawFormat(code, 8 * frameBytes / channels), options, dataBytes / frameBytes);
    }

    private static String rawFormat(int code, int bits) throws AssetException {
        String name =
                switch (code) {
                    case 1 -> bits == 8 ? "u8" : "s" + bits + "be";
                    case 3 -> "f" + bits + "be";
                    case 6 -> "alaw";
                    case 7 -> "mulaw";
                    default -> "";
                };
        if (!name.matches("u8|s(16|24|32)be|f(32|64)be|.*law")) {
            throw new AssetException(
                    "it is a big-endian WAV of format " + code + " with " + bits + " bits. Export it as a usual WAV");
        }
        return name;
    }
}
