/** Compares two presets. */
@NullMarked
package spindrift.presets.diff;

import org.jspecify.annotations.NullMarked;
