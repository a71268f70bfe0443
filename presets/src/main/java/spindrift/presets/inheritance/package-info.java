/** Presets that extend a parent: reading, writing, reverting and applying their overrides. */
@NullMarked
package spindrift.presets.inheritance;

import org.jspecify.annotations.NullMarked;
