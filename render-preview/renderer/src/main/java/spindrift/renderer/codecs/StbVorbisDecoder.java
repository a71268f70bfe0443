package spindrift.renderer.codecs;

import java.nio.ByteBuffer;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.stb.STBVorbisInfo;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.sound.OggDecoder;
import spindrift.simulation.io.sound.SampleStream;

/** Decodes Ogg Vorbis with stb_vorbis. */
public final class StbVorbisDecoder implements OggDecoder {
    @Override
    public SampleStream open(ByteBuffer bytes) throws AssetException {
        long decoder = STBVorbis.stb_vorbis_open_memory(bytes, new int[1], null);
        if (decoder == MemoryUtil.NULL) {
            throw new AssetException("it is damaged, or holds Opus or FLAC. Export it as Ogg Vorbis or WAV");
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            STBVorbisInfo info = STBVorbis.stb_vorbis_get_info(decoder, STBVorbisInfo.malloc(stack));
            long frames = Integer.toUnsignedLong(STBVorbis.stb_vorbis_stream_length_in_samples(decoder));
            return new VorbisStream(decoder, info.channels(), info.sample_rate(), frames);
        }
    }

    private record VorbisStream(long decoder, int channels, double rate, long frames) implements SampleStream {
        @Override
        public int read(float[] samples) {
            return channels * STBVorbis.stb_vorbis_get_samples_float_interleaved(decoder, channels, samples);
        }

        @Override
        public void close() {
            STBVorbis.stb_vorbis_close(decoder);
        }
    }
}
