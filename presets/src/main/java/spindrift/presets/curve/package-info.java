/** Curves through points, and settings that are keyed by Beaufort force. */
@NullMarked
package spindrift.presets.curve;

import org.jspecify.annotations.NullMarked;
