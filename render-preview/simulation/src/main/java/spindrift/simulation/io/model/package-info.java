/** Meshes, and the interface through which 3D models are read. */
@NullMarked
package spindrift.simulation.io.model;

import org.jspecify.annotations.NullMarked;
