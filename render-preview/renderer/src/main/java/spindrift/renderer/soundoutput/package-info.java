/** Plays what the simulation hears through OpenAL Soft, to the sound card or to a WAV file. */
@NullMarked
package spindrift.renderer.soundoutput;

import org.jspecify.annotations.NullMarked;
