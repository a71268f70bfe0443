/** Draws what only the artist sees: the selection, the gun sight, and the physics and wind overlays. */
@NullMarked
package spindrift.renderer.overlays;

import org.jspecify.annotations.NullMarked;
