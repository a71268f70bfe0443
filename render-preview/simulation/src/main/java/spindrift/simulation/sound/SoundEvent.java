package spindrift.simulation.sound;

import java.util.Optional;
import spindrift.presets.curve.Curve;
import spindrift.simulation.io.sound.SoundClip;

/**
 * The start of one sound.
 *
 * @param time on the simulation's clock, s
 * @param emitter its index in the preset's list; −1 for a cannon or a breaker
 * @param ship the index of the ship that the emitter is on; −1 for none
 * @param rms the wind's level at that time, dB
 * @param pitch the factor on the rate at which the clip is played
 * @param attenuation the gain, dB, over the distance, m; empty for the inverse law
 */
public record SoundEvent(
        double time,
        int emitter,
        int ship,
        SoundClip clip,
        double gain,
        double rms,
        double pitch,
        Optional<Curve> attenuation) {
    /** Returns a sound that belongs to no emitter. */
    static SoundEvent of(double time, SoundClip clip, double gain, double rms) {
        return new SoundEvent(time, -1, -1, clip, gain, rms, 1, Optional.empty());
    }

    /** Returns how long it plays. */
    public double seconds() {
        return clip.seconds() / pitch;
    }

    /** Returns the factor by which it is quieter at a distance, m. */
    public double gainAt(double distance) {
        return attenuation
                .map(curve -> SoundClip.gain(curve.at(distance)))
                .orElseGet(() -> Math.min(1, Voice.REFERENCE_DISTANCE / distance));
    }
}
