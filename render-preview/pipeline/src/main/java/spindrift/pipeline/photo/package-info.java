/** Matches the look of a preset to a photograph. */
@NullMarked
package spindrift.pipeline.photo;

import org.jspecify.annotations.NullMarked;
