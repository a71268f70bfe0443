/** Draws the sky and clouds, and computes the light and haze that they give. */
@NullMarked
package spindrift.renderer.sky;

import org.jspecify.annotations.NullMarked;
