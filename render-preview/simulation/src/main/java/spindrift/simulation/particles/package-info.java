/** Spray, smoke, fire, wake foam and wind streaks. */
@NullMarked
package spindrift.simulation.particles;

import org.jspecify.annotations.NullMarked;
