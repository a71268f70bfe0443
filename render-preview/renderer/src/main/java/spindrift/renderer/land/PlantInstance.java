package spindrift.renderer.land;

import org.joml.Vector3dc;

/** Where one plant stands, how tall it is in metres, and a random number from 0 to 1 that rotates and tints it. */
public record PlantInstance(Vector3dc foot, double height, double seed) {}
