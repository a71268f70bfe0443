/** Builds the meshes of the built-in ships and of debris. */
@NullMarked
package spindrift.renderer.ships.mesh;

import org.jspecify.annotations.NullMarked;
