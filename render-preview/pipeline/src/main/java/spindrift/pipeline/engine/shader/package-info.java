/** Translates the editor's GLSL for game engines. */
@NullMarked
package spindrift.pipeline.engine.shader;

import org.jspecify.annotations.NullMarked;
