/** What differs between two presets. */
@NullMarked
package spindrift.presets.compare;

import org.jspecify.annotations.NullMarked;
