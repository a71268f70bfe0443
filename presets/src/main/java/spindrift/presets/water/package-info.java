/** The preset's colours, foam and layers of light. */
@NullMarked
package spindrift.presets.water;

import org.jspecify.annotations.NullMarked;
