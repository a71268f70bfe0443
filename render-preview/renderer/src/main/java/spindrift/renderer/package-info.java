/** Draws a snapshot of the world. Each subject has a package of passes, with their shaders beside them. */
@NullMarked
package spindrift.renderer;

import org.jspecify.annotations.NullMarked;
