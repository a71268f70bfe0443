/** The picture of a world: one class for each pass, with its shaders in the {@code shaders} resource folder. */
@NullMarked
package spindrift.preview.draw;

import org.jspecify.annotations.NullMarked;
