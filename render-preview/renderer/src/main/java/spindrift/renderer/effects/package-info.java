/** Draws particles, spindrift and rain. */
@NullMarked
package spindrift.renderer.effects;

import org.jspecify.annotations.NullMarked;
