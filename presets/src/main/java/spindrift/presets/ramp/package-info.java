/** Ramps: colours or numbers at stops from 0 to 1, and the blend between them. */
@NullMarked
package spindrift.presets.ramp;

import org.jspecify.annotations.NullMarked;
