/** Computes how much of the sky each probe sees, and gives the probes to the shaders. */
@NullMarked
package spindrift.renderer.occlusion;

import org.jspecify.annotations.NullMarked;
