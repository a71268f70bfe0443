/** Drops driftwood, stones, weed and models, lets them settle by physics, and draws them. */
@NullMarked
package spindrift.renderer.scatter;

import org.jspecify.annotations.NullMarked;
