/** The light of the sun and the air. Radiance is scaled so that 1 is white on screen at an exposure of 0. */
@NullMarked
package spindrift.preview.sky;

import org.jspecify.annotations.NullMarked;
