/** Synthesises the built-in sounds from noise. */
@NullMarked
package spindrift.simulation.sound.synth;

import org.jspecify.annotations.NullMarked;
