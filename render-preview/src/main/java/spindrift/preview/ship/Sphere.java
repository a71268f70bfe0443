package spindrift.preview.ship;

import org.joml.Vector3dc;

/** One buoyancy sphere of a ship, and the water that it last found around it. */
final class Sphere {
    /** From the centre of mass, in the ship's frame. */
    final Vector3dc centre;

    final double radius;

    /** The height of the surface over the centre, m. */
    double water;

    /** How fast that height rises, m/s. */
    double waterRise;

    Sphere(Vector3dc centre, double radius) {
        this.centre = centre;
        this.radius = radius;
    }

    /** The volume of the cap that is under water when the centre is at this height, m³. */
    double immersedVolume(double centreHeight) {
        double depth = Math.max(0, Math.min(2 * radius, water - centreHeight + radius));
        return Math.PI * depth * depth * (radius - depth / 3);
    }
}
