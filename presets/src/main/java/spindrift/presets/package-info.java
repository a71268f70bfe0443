/** What a preset is: one immutable record for each section of the file, which declares that section's parameters. */
@NullMarked
package spindrift.presets;

import org.jspecify.annotations.NullMarked;
