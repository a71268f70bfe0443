/** Reads sound files into clips. */
@NullMarked
package spindrift.simulation.io.sound;

import org.jspecify.annotations.NullMarked;
