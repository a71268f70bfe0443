/** The terrain, and the depth and distance maps through which it affects the sea. */
@NullMarked
package spindrift.simulation.coast;

import org.jspecify.annotations.NullMarked;
