/** Seeded randomness that is a pure function of place. */
@NullMarked
package spindrift.preview.noise;

import org.jspecify.annotations.NullMarked;
