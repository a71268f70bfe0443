/** Exports stills, frame sequences, movies and contact sheets. */
@NullMarked
package spindrift.pipeline.pictures;

import org.jspecify.annotations.NullMarked;
