/** Sails a preset's ships, and reports how they behave. */
@NullMarked
package spindrift.preview.trial;

import org.jspecify.annotations.NullMarked;
