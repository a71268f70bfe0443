/** An offscreen OpenGL 3.3 context and the objects in it. All of them belong to the thread that opened the context. */
@NullMarked
package spindrift.renderer.gl;

import org.jspecify.annotations.NullMarked;
