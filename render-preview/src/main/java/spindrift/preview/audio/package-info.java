/** Plays the wind and its emitters through OpenAL Soft. Nothing here can change the simulation. */
@NullMarked
package spindrift.preview.audio;

import org.jspecify.annotations.NullMarked;
