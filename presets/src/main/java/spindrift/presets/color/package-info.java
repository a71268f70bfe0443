/** Colours and colour spaces. */
@NullMarked
package spindrift.presets.color;

import org.jspecify.annotations.NullMarked;
