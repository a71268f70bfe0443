/** Draws the terrain and its plants, and makes the maps of the shore. */
@NullMarked
package spindrift.renderer.land;

import org.jspecify.annotations.NullMarked;
