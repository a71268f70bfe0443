/** The world that a preset describes, and its picture. */
@NullMarked
package spindrift.preview;

import org.jspecify.annotations.NullMarked;
