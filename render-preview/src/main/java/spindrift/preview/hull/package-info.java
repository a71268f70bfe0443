/** What ships are shaped like: the built-in ones, and the artist's models. */
@NullMarked
package spindrift.preview.hull;

import org.jspecify.annotations.NullMarked;
