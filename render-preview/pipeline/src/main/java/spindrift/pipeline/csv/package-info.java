/** Reads and writes CSV: emitter tables and design sheets. */
@NullMarked
package spindrift.pipeline.csv;

import org.jspecify.annotations.NullMarked;
