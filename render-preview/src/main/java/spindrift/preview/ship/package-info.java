/** How ships float, sail and fight. In a ship's frame the bow is −Z and starboard +X. */
@NullMarked
package spindrift.preview.ship;

import org.jspecify.annotations.NullMarked;
