/** Loads and caches all that a picture needs from a preset's files. */
@NullMarked
package spindrift.renderer.assets;

import org.jspecify.annotations.NullMarked;
