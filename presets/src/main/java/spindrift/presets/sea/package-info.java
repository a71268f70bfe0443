/** The preset's waves, and their keys along the dial. */
@NullMarked
package spindrift.presets.sea;

import org.jspecify.annotations.NullMarked;
