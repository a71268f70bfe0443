/** The preset's sun and weather. */
@NullMarked
package spindrift.presets.sky;

import org.jspecify.annotations.NullMarked;
