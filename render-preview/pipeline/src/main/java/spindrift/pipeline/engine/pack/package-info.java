/** The ocean package: one file with the tables and textures of a preset at every force. */
@NullMarked
package spindrift.pipeline.engine.pack;

import org.jspecify.annotations.NullMarked;
