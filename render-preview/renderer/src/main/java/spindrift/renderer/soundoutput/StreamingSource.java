package spindrift.renderer.soundoutput;

import java.nio.FloatBuffer;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.EXTFloat32;
import org.lwjgl.openal.SOFTDirectChannels;
import spindrift.simulation.io.sound.SoundClip;

/** The sound of the wind and the sea as an OpenAL source, streamed one block at a time. */
final class StreamingSource {
    private final int source = AL10.alGenSources();

    StreamingSource() {
        AL10.alSourcei(source, SOFTDirectChannels.AL_DIRECT_CHANNELS_SOFT, AL10.AL_TRUE);
    }

    /** Returns how many blocks have not been played to their end. */
    int queuedCount() {
        for (int played = AL10.alGetSourcei(source, AL10.AL_BUFFERS_PROCESSED); played > 0; played--) {
            AL10.alDeleteBuffers(AL10.alSourceUnqueueBuffers(source));
        }
        return AL10.alGetSourcei(source, AL10.AL_BUFFERS_QUEUED);
    }

    /** Queues a block with a gain that ramps across it. Playback starts once {@code prebuffer} blocks are queued. */
    void queue(FloatBuffer block, float from, float to, int prebuffer) {
        float[] samples = new float[block.limit()];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = block.get(i) * (from + (to - from) * i / samples.length);
        }
        int queuedCount = queuedCount();
        if (queuedCount == 0) {
            // A source that has stopped counts whatever it is given as played.
            AL10.alSourceRewind(source);
        }
        int buffer = AL10.alGenBuffers();
        AL10.alBufferData(buffer, EXTFloat32.AL_FORMAT_STEREO_FLOAT32, samples, SoundClip.RATE);
        AL10.alSourceQueueBuffers(source, buffer);
        if (queuedCount + 1 >= prebuffer && !isPlaying()) {
            AL10.alSourcePlay(source);
        }
    }

    boolean isPlaying() {
        return AL10.alGetSourcei(source, AL10.AL_SOURCE_STATE) == AL10.AL_PLAYING;
    }
}
