/** Checks whole folders of presets. */
@NullMarked
package spindrift.pipeline.check.batch;

import org.jspecify.annotations.NullMarked;
