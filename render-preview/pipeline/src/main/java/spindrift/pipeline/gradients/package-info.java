/** Imports ramps from GIMP gradients and from images. */
@NullMarked
package spindrift.pipeline.gradients;

import org.jspecify.annotations.NullMarked;
