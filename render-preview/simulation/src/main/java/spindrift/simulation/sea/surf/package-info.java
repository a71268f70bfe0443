/** Waves near a coast: how they turn, shoal, break and run up the shore, and how land shelters the water. */
@NullMarked
package spindrift.simulation.sea.surf;

import org.jspecify.annotations.NullMarked;
