/** The built-in textures, which are generated from noise. */
@NullMarked
package spindrift.preview.texture;

import org.jspecify.annotations.NullMarked;
