/** The dimensions of a hull: built in, or measured from the artist's model. */
@NullMarked
package spindrift.simulation.ship.hull;

import org.jspecify.annotations.NullMarked;
