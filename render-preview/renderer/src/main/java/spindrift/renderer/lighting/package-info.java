/** The sun and sky light that shaders read. A radiance of 1 is white on screen at an exposure of 0. */
@NullMarked
package spindrift.renderer.lighting;

import org.jspecify.annotations.NullMarked;
