/** The preset's waves, and their keys by Beaufort force. */
@NullMarked
package spindrift.presets.sea;

import org.jspecify.annotations.NullMarked;
