/** A bake's {@code bake.json}, and the conventions of each game engine. */
@NullMarked
package spindrift.pipeline.bake.manifest;

import org.jspecify.annotations.NullMarked;
