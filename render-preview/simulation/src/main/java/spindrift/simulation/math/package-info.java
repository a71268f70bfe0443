/** Seeded noise, interpolation and grids of floats. */
@NullMarked
package spindrift.simulation.math;

import org.jspecify.annotations.NullMarked;
