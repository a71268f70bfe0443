/** Readers of the artist's images and gradients, and the pictures that they give. */
@NullMarked
package spindrift.preview.asset;

import org.jspecify.annotations.NullMarked;
