/** Everything that a preset simulates, at one time, and the read-only snapshot of it that is drawn. */
@NullMarked
package spindrift.simulation.world;

import org.jspecify.annotations.NullMarked;
