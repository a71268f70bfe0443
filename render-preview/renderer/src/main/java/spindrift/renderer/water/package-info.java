/** Draws the water: its projected grid, its shading and its foam. */
@NullMarked
package spindrift.renderer.water;

import org.jspecify.annotations.NullMarked;
