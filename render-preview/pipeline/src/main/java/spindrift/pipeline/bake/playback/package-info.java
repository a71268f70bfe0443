/** Reads a bake back, so that it can play in place of the FFT sea. */
@NullMarked
package spindrift.pipeline.bake.playback;

import org.jspecify.annotations.NullMarked;
