package spindrift.renderer.soundoutput;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.EXTFloat32;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.sound.SoundBlock;
import spindrift.simulation.sound.SoundEvent;
import spindrift.simulation.sound.Voice;

/** The emitters' sounds as positioned OpenAL sources. */
final class PositionalSources {
    private final Map<SoundEvent, Integer> playing = new HashMap<>();
    private final Map<Integer, Integer> buffers = new HashMap<>();

    /** Starts the block's new voices, and moves the others. */
    void update(SoundBlock block) {
        Vector3dc forward = block.listenerPose().forward();
        AL10.alListenerf(AL10.AL_GAIN, (float) block.masterGain());
        AL10.alListenerfv(
                AL10.AL_ORIENTATION,
                new float[] {(float) forward.x(), (float) forward.y(), (float) forward.z(), 1e-3f, 1, 0});
        playing.keySet().retainAll(block.voices().stream().map(Voice::event).collect(Collectors.toSet()));
        for (Voice voice : block.voices()) {
            // Positions are relative to the listener, which keeps floats precise.
            Vector3d position = voice.position().sub(block.listenerPose().position(), new Vector3d());
            int source = playing.computeIfAbsent(
                    voice.event(), event -> start(event.clip(), event.gain(), event.pitch(), position));
            if (buffers.containsKey(source)) {
                move(source, position);
                if (voice.event().attenuation().isPresent()) {
                    AL10.alSourcef(source, AL10.AL_ROLLOFF_FACTOR, 0);
                    AL10.alSourcef(source, AL10.AL_GAIN, (float)
                            (voice.event().gain() * voice.event().gainAt(position.length())));
                }
            }
        }
    }

    /** Plays a sound at the listener. Its gain includes the master's. */
    void audition(SoundClip clip, double gain) {
        start(clip, gain / Math.max(1e-6, AL10.alGetListenerf(AL10.AL_GAIN)), 1, new Vector3d());
    }

    /** Returns the source, or 0 if there are too many. */
    private int start(SoundClip clip, double gain, double pitch, Vector3dc position) {
        freeStopped();
        if (buffers.size() >= Voice.MAX_PLAYING) {
            return 0;
        }
        int buffer = AL10.alGenBuffers();
        AL10.alBufferData(buffer, EXTFloat32.AL_FORMAT_MONO_FLOAT32, clip.left(), SoundClip.RATE);
        int source = AL10.alGenSources();
        buffers.put(source, buffer);
        AL10.alSourcei(source, AL10.AL_BUFFER, buffer);
        AL10.alSourcef(source, AL10.AL_PITCH, (float) pitch);
        AL10.alSourcef(source, AL10.AL_MAX_GAIN, 16);
        AL10.alSourcef(source, AL10.AL_GAIN, (float) gain);
        AL10.alSourcef(source, AL10.AL_REFERENCE_DISTANCE, Voice.REFERENCE_DISTANCE);
        move(source, position);
        AL10.alSourcePlay(source);
        return source;
    }

    private static void move(int source, Vector3dc position) {
        AL10.alSource3f(source, AL10.AL_POSITION, (float) position.x(), (float) position.y(), (float) position.z());
    }

    private void freeStopped() {
        for (int source : List.copyOf(buffers.keySet())) {
            if (AL10.alGetSourcei(source, AL10.AL_SOURCE_STATE) == AL10.AL_STOPPED) {
                playing.replaceAll((event, held) -> held == source ? 0 : held);
                AL10.alDeleteSources(source);
                AL10.alDeleteBuffers(Objects.requireNonNull(buffers.remove(source)));
            }
        }
    }
}
