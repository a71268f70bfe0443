/** The world that a preset describes, and its picture. Only what every part of that needs is in this package. */
@NullMarked
package spindrift.preview;

import org.jspecify.annotations.NullMarked;
