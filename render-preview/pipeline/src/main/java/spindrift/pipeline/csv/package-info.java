/** Tables as spreadsheets write them: emitter tables and design sheets. */
@NullMarked
package spindrift.pipeline.csv;

import org.jspecify.annotations.NullMarked;
