/** A preset brought to life: the sea and the ships at one time, and the cameras that look at them. */
@NullMarked
package spindrift.preview.world;

import org.jspecify.annotations.NullMarked;
