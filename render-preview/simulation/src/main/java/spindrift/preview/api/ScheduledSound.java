package spindrift.preview.api;

import java.nio.FloatBuffer;
import java.util.OptionalInt;
import spindrift.presets.Preset;
import spindrift.presets.wind.Emitter;
import spindrift.simulation.sound.SoundEvent;

/** The start of one sound of an emitter. It is immutable. */
public final class ScheduledSound {
    private final SoundEvent event;
    private final Emitter emitter;

    ScheduledSound(SoundEvent event, Emitter emitter) {
        this.event = event;
        this.emitter = emitter;
    }

    /** Returns when it starts, on the ocean's clock, s. */
    public double time() {
        return event.time();
    }

    /** Returns the emitter, which has its name and its position. */
    public Emitter emitter() {
        return emitter;
    }

    /** Returns the index in {@link Preset#SHIPS} of the ship that it plays on, or empty if it is on none. */
    public OptionalInt ship() {
        return event.ship() < 0 ? OptionalInt.empty() : OptionalInt.of(event.ship());
    }

    /** Returns the name of the sound's file, or of a built-in sound, as {@code rehearse} prints it. */
    public String name() {
        return event.clip().name();
    }

    /** Returns the factor on the samples, before the wind's master gain and any fall with distance. */
    public double gain() {
        return event.gain();
    }

    /** Returns the factor on the rate at which the samples are played, which is 1 for their own pitch. */
    public double pitch() {
        return event.pitch();
    }

    /** Returns the further factor on the samples at a distance from the listener, m. */
    public double gainAt(double distance) {
        return event.gainAt(distance);
    }

    /** Returns the sound as a read-only buffer of mono samples at 48 kHz, where 1 is full scale. */
    public FloatBuffer samples() {
        return FloatBuffer.wrap(event.clip().left()).asReadOnlyBuffer();
    }
}
