/** Presets as JSON: reading, saving, the shipped library, the schema and the reference page. */
@NullMarked
package spindrift.presets.file;

import org.jspecify.annotations.NullMarked;
