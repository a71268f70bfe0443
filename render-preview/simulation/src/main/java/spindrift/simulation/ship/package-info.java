/** Ship physics: buoyancy, drag, sails, steering, collisions, cannons and debris. In a ship's frame the bow is −Z and starboard +X. */
@NullMarked
package spindrift.simulation.ship;

import org.jspecify.annotations.NullMarked;
