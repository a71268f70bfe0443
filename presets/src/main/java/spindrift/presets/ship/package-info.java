/** The preset's test ships and their wakes. */
@NullMarked
package spindrift.presets.ship;

import org.jspecify.annotations.NullMarked;
