package spindrift.preview.sound;

import java.nio.ByteBuffer;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.stb.STBVorbisInfo;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import spindrift.preview.asset.AssetException;

/** Reads Ogg Vorbis, through stb_vorbis. */
record OggFile(long decoder, int channels, double rate, long frames) implements Recording {
    static Recording open(ByteBuffer file) throws AssetException {
        long decoder = STBVorbis.stb_vorbis_open_memory(file, new int[1], null);
        if (decoder == MemoryUtil.NULL) {
            throw new AssetException("it is damaged, or holds Opus or FLAC. Export it as Ogg Vorbis or WAV");
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            STBVorbisInfo info = STBVorbis.stb_vorbis_get_info(decoder, STBVorbisInfo.malloc(stack));
            return new OggFile(
                    decoder,
                    info.channels(),
                    info.sample_rate(),
                    Integer.toUnsignedLong(STBVorbis.stb_vorbis_stream_length_in_samples(decoder)));
        }
    }

    @Override
    public int read(float[] samples) {
        return channels * STBVorbis.stb_vorbis_get_samples_float_interleaved(decoder, channels, samples);
    }

    @Override
    public void close() {
        STBVorbis.stb_vorbis_close(decoder);
    }
}
