/** The camera, and picking with the pointer. */
@NullMarked
package spindrift.renderer.camera;

import org.jspecify.annotations.NullMarked;
