/** The preset's water colours, foam and shading layers. */
@NullMarked
package spindrift.presets.water;

import org.jspecify.annotations.NullMarked;
