/** Runs the ships or the sound emitters for some time, and records what they do. */
@NullMarked
package spindrift.simulation.trial;

import org.jspecify.annotations.NullMarked;
