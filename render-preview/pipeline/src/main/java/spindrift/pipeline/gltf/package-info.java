/** Writes meshes as binary glTF. */
@NullMarked
package spindrift.pipeline.gltf;

import org.jspecify.annotations.NullMarked;
