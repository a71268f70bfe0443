/** Reads and writes CSV: emitters' tables and settings, design sheets and lists of points. */
@NullMarked
package spindrift.pipeline.csv;

import org.jspecify.annotations.NullMarked;
