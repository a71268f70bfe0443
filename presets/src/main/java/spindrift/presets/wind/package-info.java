/** The preset's wind: its sound, its speed, its emitters and its zones. */
@NullMarked
package spindrift.presets.wind;

import org.jspecify.annotations.NullMarked;
