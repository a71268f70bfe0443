/** The preset's land, with its shallows, surf and plants. */
@NullMarked
package spindrift.presets.coast;

import org.jspecify.annotations.NullMarked;
