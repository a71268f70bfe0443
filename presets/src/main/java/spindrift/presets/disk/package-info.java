/** What every reader and writer of files needs. */
@NullMarked
package spindrift.presets.disk;

import org.jspecify.annotations.NullMarked;
