package spindrift.simulation.sound;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.Predicate;

/**
 * All that is heard in one step. It is immutable, so it can go to another thread.
 *
 * @param ambientSamples the wind and the sea, as interleaved left and right samples
 * @param masterGain the gain on everything
 */
public record SoundBlock(FloatBuffer ambientSamples, List<Voice> voices, ListenerPose listenerPose, double masterGain) {

    /** Returns a copy with only the voices that pass a test. */
    public SoundBlock filtered(Predicate<SoundEvent> heard) {
        return new SoundBlock(
                ambientSamples,
                voices.stream().filter(voice -> heard.test(voice.event())).toList(),
                listenerPose,
                masterGain);
    }
}
