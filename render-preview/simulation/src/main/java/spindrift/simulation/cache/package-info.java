/** Keeps what is slow to compute, in memory or on disk. */
@NullMarked
package spindrift.simulation.cache;

import org.jspecify.annotations.NullMarked;
