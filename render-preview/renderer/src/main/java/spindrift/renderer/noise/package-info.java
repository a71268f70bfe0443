/** The built-in noise textures. */
@NullMarked
package spindrift.renderer.noise;

import org.jspecify.annotations.NullMarked;
