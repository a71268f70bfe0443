/** What is read from the artist's files or takes long to make: the land, the foam's maps and a sky image. */
@NullMarked
package spindrift.preview.scenery;

import org.jspecify.annotations.NullMarked;
