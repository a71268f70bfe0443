package spindrift.preview.plant;

import org.joml.Vector3dc;

/** Where one plant stands, how tall it is in metres, and a random number from 0 to 1 that turns and tints it. */
public record Stand(Vector3dc foot, double height, double seed) {}
