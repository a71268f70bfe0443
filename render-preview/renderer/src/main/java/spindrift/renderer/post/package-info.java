/** Post-processing: bloom, tone mapping, averaging the samples of a still, and upscaling. */
@NullMarked
package spindrift.renderer.post;

import org.jspecify.annotations.NullMarked;
