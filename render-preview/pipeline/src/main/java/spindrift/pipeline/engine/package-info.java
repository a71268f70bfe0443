/** Exports for game engines: an ocean package for each preset, and the code that plays it. */
@NullMarked
package spindrift.pipeline.engine;

import org.jspecify.annotations.NullMarked;
