/** Where a world is watched from, and what can be seen and picked from there. */
@NullMarked
package spindrift.preview.camera;

import org.jspecify.annotations.NullMarked;
