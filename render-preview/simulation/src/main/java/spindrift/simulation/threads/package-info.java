/** Starting and stopping background threads, and passing values to them. */
@NullMarked
package spindrift.simulation.threads;

import org.jspecify.annotations.NullMarked;
