/** The wind that is heard and the wind that pushes, which are one: a mixed bus, its meter, and all that follows from it. */
@NullMarked
package spindrift.preview.wind;

import org.jspecify.annotations.NullMarked;
