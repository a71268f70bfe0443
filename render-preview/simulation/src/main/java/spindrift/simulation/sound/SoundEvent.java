package spindrift.simulation.sound;

import spindrift.simulation.io.sound.SoundClip;

/**
 * The start of one sound.
 *
 * @param time on the simulation's clock, s
 * @param emitter its index in the preset's list; −1 for a cannon or a breaker
 * @param ship the index of the ship that the emitter is on; −1 for none
 * @param rms the wind's level at that time, dB
 */
public record SoundEvent(double time, int emitter, int ship, SoundClip clip, double gain, double rms) {}
