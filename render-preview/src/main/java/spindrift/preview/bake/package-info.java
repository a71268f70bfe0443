/** Exports a sea as textures that a game plays with no FFT. */
@NullMarked
package spindrift.preview.bake;

import org.jspecify.annotations.NullMarked;
