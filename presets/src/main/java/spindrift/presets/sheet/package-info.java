/** Tables as spreadsheets write them: emitter tables and design sheets. */
@NullMarked
package spindrift.presets.sheet;

import org.jspecify.annotations.NullMarked;
