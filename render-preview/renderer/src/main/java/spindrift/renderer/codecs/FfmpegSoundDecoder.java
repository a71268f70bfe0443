package spindrift.renderer.codecs;

import java.nio.file.Path;
import java.util.Optional;
import org.bytedeco.ffmpeg.avutil.AVChannelLayout;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.ffmpeg.global.swresample;
import org.bytedeco.ffmpeg.swresample.SwrContext;
import org.bytedeco.javacpp.FloatPointer;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.AssetFile;
import spindrift.simulation.io.sound.SampleStream;
import spindrift.simulation.io.sound.SoundDecoder;

/** Decodes sound files with FFmpeg. */
public final class FfmpegSoundDecoder implements SoundDecoder {
    /** FFmpeg also knows playlists, which would have it open other files. */
    private static final String CONTAINERS = "format_whitelist=wav,w64,aiff,caf,flac,mp3,ogg,mov";

    private static final String REFUSAL =
            "it is not a WAV, AIFF, FLAC, MP3, Ogg, Opus or M4A sound, or its header is damaged";

    /** A program that writes a WAV to a pipe cannot go back to fill in its size. */
    private static final String WAV_OF_UNKNOWN_SIZE = "RIFF\377\377\377\377";

    /** A lossy codec's padding makes it this much shorter than its header says, at most, s. */
    private static final double MAX_PADDING_SECONDS = 0.25;

    @Override
    public SampleStream open(Path file) throws AssetException {
        if (AssetFile.startsWith(file, BigEndianWav.SIGNATURE)) {
            BigEndianWav wav = BigEndianWav.read(file);
            FfmpegInput input =
                    FfmpegInput.open(file, avutil.AVMEDIA_TYPE_AUDIO, wav.rawFormat(), wav.rawOptions(), REFUSAL);
            return new DecodedSound(file, input, false, wav.frames());
        }
        boolean hasSize = !AssetFile.startsWith(file, WAV_OF_UNKNOWN_SIZE);
        return new DecodedSound(
                file,
                FfmpegInput.open(file, avutil.AVMEDIA_TYPE_AUDIO, "", CONTAINERS, REFUSAL),
                hasSize,
                Long.MAX_VALUE);
    }

    /** Converts every frame to floats with the first one's rate and channels, which a chained Ogg may change. */
    private static final class DecodedSound implements SampleStream {
        private final Path file;
        private FfmpegInput input;
        private long streamStart;
        private final boolean hasSize;
        private final long maxFrames;
        private final int rate;
        private final AVChannelLayout layout = new AVChannelLayout().zero();
        private final SwrContext converter = swresample.swr_alloc();
        private final AVFrame converted = avutil.av_frame_alloc();
        private long framesRead;

        DecodedSound(Path file, FfmpegInput input, boolean hasSize, long maxFrames) {
            this.file = file;
            this.input = input;
            this.hasSize = hasSize;
            this.maxFrames = maxFrames;
            rate = input.stream().codecpar().sample_rate();
            avutil.av_channel_layout_copy(layout, input.stream().codecpar().ch_layout());
        }

        @Override
        public double rate() {
            return rate;
        }

        @Override
        public int channels() {
            return layout.nb_channels();
        }

        @Override
        public float[] next() throws AssetException {
            for (Optional<AVFrame> frame = nextFrame();
                    frame.isPresent() && framesRead < maxFrames;
                    frame = nextFrame()) {
                convert(frame.get());
                int frames = (int) Math.min(converted.nb_samples(), maxFrames - framesRead);
                if (frames > 0) {
                    float[] samples = new float[frames * channels()];
                    new FloatPointer(converted.data(0)).get(samples);
                    framesRead += frames;
                    return samples;
                }
            }
            if (hasSize && isCutShort()) {
                throw new AssetException("it is cut short or damaged: it has fewer samples than its header says");
            }
            return new float[0];
        }

        private Optional<AVFrame> nextFrame() throws AssetException {
            Optional<AVFrame> frame = input.next();
            if (frame.isPresent() || input.failedAt().isEmpty()) {
                return frame;
            }
            long nextStream =
                    OggChain.streamBefore(file, input.failedAt().getAsLong()).orElse(0);
            if (nextStream <= streamStart) {
                return frame;
            }
            FfmpegInput next = FfmpegInput.open(
                    file, avutil.AVMEDIA_TYPE_AUDIO, "ogg", "skip_initial_bytes=" + nextStream, REFUSAL);
            input.close();
            input = next;
            streamStart = nextStream;
            return nextFrame();
        }

        private boolean isCutShort() {
            boolean lossless = input.stream().codecpar().bits_per_coded_sample() > 0;
            double missingSeconds = input.declaredSeconds() - framesRead / rate();
            return input.endsInsideAPacket() || missingSeconds > (lossless ? 1 / rate() : MAX_PADDING_SECONDS);
        }

        private void convert(AVFrame frame) throws AssetException {
            if (!tryConverting(frame)) {
                // A closed converter sets itself up again from the next frame.
                swresample.swr_close(converter);
                if (!tryConverting(frame)) {
                    throw new AssetException(
                            "its " + frame.ch_layout().nb_channels() + " channels cannot be converted");
                }
            }
        }

        private boolean tryConverting(AVFrame frame) {
            // The converter gives channels with no names the usual ones, and then refuses frames that lack them.
            name(frame.ch_layout());
            name(layout);
            avutil.av_frame_unref(converted);
            converted.format(avutil.AV_SAMPLE_FMT_FLT).sample_rate(rate);
            avutil.av_channel_layout_copy(converted.ch_layout(), layout);
            return swresample.swr_convert_frame(converter, converted, frame) >= 0;
        }

        private static void name(AVChannelLayout channels) {
            if (channels.order() == avutil.AV_CHANNEL_ORDER_UNSPEC) {
                avutil.av_channel_layout_default(channels, channels.nb_channels());
            }
        }

        @Override
        public void close() {
            avutil.av_frame_free(converted);
            swresample.swr_free(converter);
            avutil.av_channel_layout_uninit(layout);
            input.close();
        }
    }
}
