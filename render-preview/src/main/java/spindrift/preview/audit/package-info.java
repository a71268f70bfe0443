/** Checks many presets at once, and reports on them. */
@NullMarked
package spindrift.preview.audit;

import org.jspecify.annotations.NullMarked;
