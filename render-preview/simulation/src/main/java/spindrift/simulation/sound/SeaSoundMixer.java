package spindrift.simulation.sound;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.presets.wind.SeaSound;
import spindrift.presets.wind.SeaSoundKey;
import spindrift.simulation.io.sound.SoundClip;

/** Mixes the sea's calm and rough loops by force. */
public final class SeaSoundMixer {
    private final TrackMixer mixer = new TrackMixer(SeaSound.LOOPS.size());
    private double[] gains = {};

    SeaSoundMixer() {}

    /** Returns the gain of each loop at a force, if its RMS were 1. */
    public static double[] gains(SeaSound sound, double force) {
        SeaSoundKey key = SeaSound.KEYS.at(sound, force);
        double level = SoundClip.gain(key.get(SeaSoundKey.LEVEL)) * WindSoundMixer.calmFade(force);
        double rough = key.get(SeaSoundKey.ROUGH);
        return new double[] {level * Math.sqrt(1 - rough), level * Math.sqrt(rough)};
    }

    /** Returns the loops, or none if the sea's sound is off. */
    public static List<WindTrack> tracks(SeaSound sound, SoundBank bank) {
        return IntStream.range(0, sound.get(SeaSound.ON) ? SeaSound.LOOPS.size() : 0)
                .mapToObj(loop -> new WindTrack(
                        loop,
                        bank.seaLoop(sound, loop),
                        true,
                        bank.seaLoop(sound, loop).frames()))
                .toList();
    }

    void edit(SeaSound sound, double force, SoundBank bank) {
        List<WindTrack> tracks = tracks(sound, bank);
        double[] keyed = gains(sound, force);
        gains = tracks.stream()
                .mapToDouble(track -> track.isSilent()
                        ? 0
                        : keyed[track.layer()] / track.clip().rms())
                .toArray();
        mixer.edit(tracks, 0);
    }

    void restart() {
        mixer.restart();
    }

    /** Adds to a block of interleaved stereo samples, which starts at a frame counted from time 0. */
    void mix(long start, float[] output) {
        if (gains.length > 0) {
            mixer.mix(start, gains, output);
        }
    }
}
