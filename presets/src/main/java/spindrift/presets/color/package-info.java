/** Colours, and the spaces in which they are mixed. */
@NullMarked
package spindrift.presets.color;

import org.jspecify.annotations.NullMarked;
