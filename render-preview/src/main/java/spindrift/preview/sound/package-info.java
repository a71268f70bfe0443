/** Sounds in memory: read from the designer's files, or made from noise. */
@NullMarked
package spindrift.preview.sound;

import org.jspecify.annotations.NullMarked;
