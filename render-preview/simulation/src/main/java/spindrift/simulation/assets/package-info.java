/** Loads and caches what the simulation needs from a preset's files. */
@NullMarked
package spindrift.simulation.assets;

import org.jspecify.annotations.NullMarked;
