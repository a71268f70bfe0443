/** Breakers, their foam and spray, and the wet ground that they leave. */
@NullMarked
package spindrift.renderer.surf;

import org.jspecify.annotations.NullMarked;
