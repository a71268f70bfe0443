/** The thread that keeps the viewport's picture up to date with the latest request. */
@NullMarked
package spindrift.renderer.preview;

import org.jspecify.annotations.NullMarked;
