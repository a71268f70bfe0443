/** What the passes of one frame share: its settings, projection, stencil values and timer. */
@NullMarked
package spindrift.renderer.frame;

import org.jspecify.annotations.NullMarked;
