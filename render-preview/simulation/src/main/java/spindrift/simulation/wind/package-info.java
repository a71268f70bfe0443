/** The wind field that pushes ships, particles and plants. Its speed follows the loudness of the sound. */
@NullMarked
package spindrift.simulation.wind;

import org.jspecify.annotations.NullMarked;
