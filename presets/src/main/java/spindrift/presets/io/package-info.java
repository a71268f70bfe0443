/** What every reader and writer of files needs. */
@NullMarked
package spindrift.presets.io;

import org.jspecify.annotations.NullMarked;
