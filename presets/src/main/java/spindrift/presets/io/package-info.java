/** File helpers: atomic writes, text encodings and error messages. */
@NullMarked
package spindrift.presets.io;

import org.jspecify.annotations.NullMarked;
