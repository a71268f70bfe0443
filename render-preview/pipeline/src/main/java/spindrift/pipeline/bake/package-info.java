/** Exports a sea as looping textures that a game plays with no FFT. */
@NullMarked
package spindrift.pipeline.bake;

import org.jspecify.annotations.NullMarked;
