/** Draws ships and debris, with their shadows, reflections and wakes. */
@NullMarked
package spindrift.renderer.ships;

import org.jspecify.annotations.NullMarked;
