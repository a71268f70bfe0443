/** Reads images and heightmaps. */
@NullMarked
package spindrift.simulation.io.image;

import org.jspecify.annotations.NullMarked;
