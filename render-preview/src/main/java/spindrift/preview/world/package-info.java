/** A preset brought to life: the sea and the ships at one time. */
@NullMarked
package spindrift.preview.world;

import org.jspecify.annotations.NullMarked;
