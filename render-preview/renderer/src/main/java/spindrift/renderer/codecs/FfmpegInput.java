package spindrift.renderer.codecs;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVInputFormat;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.global.avcodec;
import org.bytedeco.ffmpeg.global.avformat;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.javacpp.BytePointer;
import spindrift.simulation.io.AssetException;

/** One stream of a file, which FFmpeg decodes a frame at a time. */
final class FfmpegInput implements AutoCloseable {
    private final AVFormatContext container = new AVFormatContext(null);
    private final AVCodecContext codec = avcodec.avcodec_alloc_context3(null);
    private final AVPacket packet = avcodec.av_packet_alloc();
    private final AVFrame frame = avutil.av_frame_alloc();
    private int streamIndex;
    private boolean endsInsideAPacket;
    private OptionalLong failedAt = OptionalLong.empty();

    private FfmpegInput() {}

    /**
     * Opens the sound or the picture in a file.
     *
     * @param mediaType one of FFmpeg's {@code AVMEDIA_TYPE} constants
     * @param format the name of FFmpeg's demuxer for the file, or empty to detect it
     * @param options for the demuxer and the decoder, as {@code name=value:name=value}
     * @param refusal the message if the file has no such stream
     */
    static FfmpegInput open(Path file, int mediaType, String format, String options, String refusal)
            throws AssetException {
        FfmpegInput input;
        try {
            avutil.av_log_set_level(avutil.AV_LOG_QUIET);
            input = new FfmpegInput();
        } catch (LinkageError e) {
            throw new AssetException("its decoder, FFmpeg, did not load (" + e.getMessage() + ")", e);
        }
        if (!input.openContainer(file, format, options) || !input.openCodec(mediaType, options)) {
            input.close();
            throw new AssetException(refusal);
        }
        return input;
    }

    private boolean openContainer(Path file, String format, String options) {
        AVDictionary dictionary = dictionary(options + ":protocol_whitelist=file");
        try (BytePointer url = new BytePointer("file:" + file, StandardCharsets.UTF_8)) {
            AVInputFormat demuxer = format.isEmpty() ? null : avformat.av_find_input_format(format);
            return avformat.avformat_open_input(container, url, demuxer, dictionary) >= 0;
        } finally {
            avutil.av_dict_free(dictionary);
        }
    }

    private boolean openCodec(int mediaType, String options) {
        // Only a sound needs its first packets read. A picture would be decoded twice.
        if (mediaType == avutil.AVMEDIA_TYPE_AUDIO) {
            avformat.avformat_find_stream_info(container, (AVDictionary) null);
        }
        streamIndex = avformat.av_find_best_stream(container, mediaType, -1, -1, (AVCodec) null, 0);
        if (streamIndex < 0) {
            return false;
        }
        AVDictionary dictionary = dictionary(options);
        try {
            return avcodec.avcodec_parameters_to_context(codec, stream().codecpar()) >= 0
                    && avcodec.avcodec_open2(codec, avcodec.avcodec_find_decoder(codec.codec_id()), dictionary) >= 0;
        } finally {
            avutil.av_dict_free(dictionary);
        }
    }

    private static AVDictionary dictionary(String options) {
        AVDictionary dictionary = new AVDictionary(null);
        avutil.av_dict_parse_string(dictionary, options, "=", ":", 0);
        return dictionary;
    }

    AVStream stream() {
        return container.streams(streamIndex);
    }

    /** Returns the length that the file's header gives, s, or 0 if it gives none. */
    double declaredSeconds() {
        boolean declared = container.duration_estimation_method() == avformat.AVFMT_DURATION_FROM_STREAM;
        return declared
                ? Math.max(0, stream().duration() * avutil.av_q2d(stream().time_base()))
                : 0;
    }

    /** Returns how far into the file the demuxer had got, if it gave up before the end. */
    OptionalLong failedAt() {
        return failedAt;
    }

    /** Returns whether the file has ended before its last packet did. */
    boolean endsInsideAPacket() {
        return endsInsideAPacket;
    }

    /**
     * Returns the next frame, which is valid until the next call, or empty at the end. Packets that cannot be decoded,
     * such as the tags at the end of an MP3, are skipped.
     */
    Optional<AVFrame> next() {
        boolean hasInput = true;
        while (avcodec.avcodec_receive_frame(codec, frame) < 0) {
            if (!hasInput) {
                return Optional.empty();
            }
            hasInput = sendPacket();
        }
        return Optional.of(frame);
    }

    /** Returns false at the end of the file, where it tells the decoder to give up what it holds. */
    private boolean sendPacket() {
        int result = avformat.av_read_frame(container, packet);
        if (result < 0) {
            if (result != avutil.AVERROR_EOF && failedAt.isEmpty()) {
                failedAt = OptionalLong.of(avformat.avio_tell(container.pb()));
            }
            avcodec.avcodec_send_packet(codec, null);
            return false;
        }
        if (packet.stream_index() == streamIndex) {
            endsInsideAPacket |= (packet.flags() & avcodec.AV_PKT_FLAG_CORRUPT) != 0;
            avcodec.avcodec_send_packet(codec, packet);
        }
        avcodec.av_packet_unref(packet);
        return true;
    }

    @Override
    public void close() {
        avutil.av_frame_free(frame);
        avcodec.av_packet_free(packet);
        avcodec.avcodec_free_context(codec);
        avformat.avformat_close_input(container);
    }
}
