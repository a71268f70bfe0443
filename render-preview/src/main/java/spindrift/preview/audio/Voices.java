package spindrift.preview.audio;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.EXTFloat32;
import spindrift.preview.sound.Clip;
import spindrift.preview.wind.Block;
import spindrift.preview.wind.Voice;

/** The emitters' sounds as OpenAL sources, each at its place. */
final class Voices {

    /** Within this distance, m, a sound has its full volume. */
    private static final float NEAR = 20;

    private final Map<Voice.Cue, Integer> playing = new HashMap<>();
    private final Map<Integer, Integer> buffers = new HashMap<>();

    /** Starts the block's new voices, and moves the others. */
    void follow(Block block) {
        Vector3dc forward = block.ears().forward();
        AL10.alListenerf(AL10.AL_GAIN, (float) block.master());
        AL10.alListenerfv(
                AL10.AL_ORIENTATION,
                new float[] {(float) forward.x(), (float) forward.y(), (float) forward.z(), 1e-3f, 1, 0});
        playing.keySet()
                .retainAll(block.voices().stream().map(Block.Sounding::cue).collect(Collectors.toSet()));
        for (Block.Sounding voice : block.voices()) {
            // From the listener, who stays at the origin, where a float is exact.
            Vector3d place = voice.position().sub(block.ears().position(), new Vector3d());
            int source = playing.computeIfAbsent(voice.cue(), cue -> start(cue.clip(), cue.gain(), place));
            if (buffers.containsKey(source)) {
                move(source, place);
            }
        }
    }

    /** Plays a sound at the listener. Its gain includes the master's. */
    void audition(Clip clip, double gain) {
        start(clip, gain / Math.max(1e-6, AL10.alGetListenerf(AL10.AL_GAIN)), new Vector3d());
    }

    /** Returns the source, or 0 if there are too many. */
    private int start(Clip clip, double gain, Vector3dc place) {
        sweep();
        if (buffers.size() >= Voice.MOST_AT_ONCE) {
            return 0;
        }
        int buffer = AL10.alGenBuffers();
        AL10.alBufferData(buffer, EXTFloat32.AL_FORMAT_MONO_FLOAT32, clip.left(), Clip.RATE);
        int source = AL10.alGenSources();
        buffers.put(source, buffer);
        AL10.alSourcei(source, AL10.AL_BUFFER, buffer);
        AL10.alSourcef(source, AL10.AL_MAX_GAIN, 16);
        AL10.alSourcef(source, AL10.AL_GAIN, (float) gain);
        AL10.alSourcef(source, AL10.AL_REFERENCE_DISTANCE, NEAR);
        move(source, place);
        AL10.alSourcePlay(source);
        return source;
    }

    private static void move(int source, Vector3dc place) {
        AL10.alSource3f(source, AL10.AL_POSITION, (float) place.x(), (float) place.y(), (float) place.z());
    }

    private void sweep() {
        for (int source : List.copyOf(buffers.keySet())) {
            if (AL10.alGetSourcei(source, AL10.AL_SOURCE_STATE) == AL10.AL_STOPPED) {
                playing.replaceAll((cue, held) -> held == source ? 0 : held);
                AL10.alDeleteSources(source);
                AL10.alDeleteBuffers(Objects.requireNonNull(buffers.remove(source)));
            }
        }
    }
}
